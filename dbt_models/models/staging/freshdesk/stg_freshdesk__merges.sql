-- No field points to the survivor: only the note that a merge leaves on the closed loser does.
with notes as (
    select
        notes.source_name,
        notes.ticket_id,
        notes.created_at as merged_at,
        notes.user_id as actor_id,
        notes._loaded_at,
        substring(trim(notes.body), length(openings.value) + 1, 30) as remainder
    from {{ ref('base_freshdesk__conversations') }} as notes
    inner join {{ source('config', 'source_options') }} as openings
        on notes.source_name = openings.source_name and openings.option_name = 'merge_notes'
    inner join {{ ref('base_freshdesk__tickets') }} as tickets
        on notes.source_name = tickets.source_name and notes.ticket_id = tickets.record_id
    where
        tickets.status = '5'
        and not notes.is_deleted
        and not notes.is_from_outside
        and lower(substring(trim(notes.body), 1, length(openings.value))) = lower(openings.value)
),

numbered as (
    select
        *,
        {{ regex_replace_each('remainder', [('^[^0-9]{1,3}', "''"), ('[^0-9](.|\\s)*', "''")]) }} as survivor_id
    from notes
),

final as (
    select * from numbered
    where survivor_id <> ''
)

{{ conform('merges', 'final', lacks=['is_alias']) }}
