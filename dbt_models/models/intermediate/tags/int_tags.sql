{{ config(tags=['match']) }}
{% set deepest = 20 %}

with recursive known as (
    select source_name, coalesce(tag_id, name) as tag_id, name, parent_tag_id, 1 as preference
    from {{ ref('stg_all__tags') }}
    where coalesce(tag_id, name) <> ''
    union all
    select distinct source_name, tag_id, name, {{ as_type('null', 'text') }}, 2
    from {{ draft('stored_ticket_tags') }} as held
    where not exists (
        select 1 from {{ draft('stored_ticket_states') }} as states
        where states.ticket_pk = held.ticket_pk and {{ is_left_out('states') }}
    )
),

tags as (
    select
        source_name,
        tag_id,
        coalesce(min(case when preference = 1 then name end), min(name), tag_id) as name,
        min(parent_tag_id) as parent_tag_id
    from known
    group by source_name, tag_id
),

walk {{ recursive_columns(['source_name', 'tag_id', 'ancestor_id', 'steps']) }} as (
    select source_name, tag_id, tag_id as ancestor_id, 0 as steps from tags
    union all
    select walk.source_name, walk.tag_id, tags.parent_tag_id, walk.steps + 1
    from walk
    inner join tags on walk.source_name = tags.source_name and walk.ancestor_id = tags.tag_id
    where tags.parent_tag_id is not null and walk.steps < {{ deepest }}
),

lineage as (
    -- Each tag with itself and its ancestors, once each even in a cycle.
    select
        walk.source_name,
        walk.tag_id,
        walk.ancestor_id,
        tags.name,
        min(walk.steps) as steps,
        max(min(walk.steps)) over (partition by walk.source_name, walk.tag_id) as depth
    from walk
    inner join tags on walk.source_name = tags.source_name and walk.ancestor_id = tags.tag_id
    group by walk.source_name, walk.tag_id, walk.ancestor_id, tags.name
),

paths as (
    select
        source_name,
        tag_id,
        {{ string_list('name', 'steps desc', ' / ') }} as tag_path,
        max(case when steps = 1 then ancestor_id end) as parent_id,
        max(case when steps = depth then name end) as root_name
    from lineage
    group by source_name, tag_id
),

parents as (
    select distinct source_name, parent_id from paths
),

configured as (
    select
        lineage.source_name,
        lineage.tag_id,
        themes.theme,
        themes.theme_number,
        row_number() over (partition by lineage.source_name, lineage.tag_id order by themes.theme_number) as place
    from lineage
    inner join {{ source('config', 'themes') }} as themes
        on lower(themes.tag_name) = lower(
            case when themes.is_prefix then substring(lineage.name, 1, length(themes.tag_name)) else lineage.name end
        )
)

select
    -- Tag names hold underscores, as source names do, so a colon joins them.
    tags.source_name || ':' || tags.tag_id as tag_pk,
    tags.source_name,
    tags.tag_id,
    tags.name,
    tags.source_name || ':' || paths.parent_id as parent_tag_pk,
    paths.tag_path,
    -- A tag with neither parent nor child, such as sla-breached, is in no tree.
    coalesce(
        configured.theme, case when coalesce(paths.parent_id, parents.parent_id) is not null then paths.root_name end
    ) as theme,
    configured.theme_number
from tags
inner join paths on tags.source_name = paths.source_name and tags.tag_id = paths.tag_id
left join parents on tags.source_name = parents.source_name and tags.tag_id = parents.parent_id
left join configured
    on tags.source_name = configured.source_name and tags.tag_id = configured.tag_id and configured.place = 1
