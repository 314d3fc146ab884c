{# The inbox of each conversation in the batch: the latest move, or else where it arrived. #}
{% macro front_inboxes() %}
select source_name, ticket_id, inbox_id
from (
    select
        source_name,
        ticket_id,
        inbox_id,
        row_number() over (
            partition by source_name, ticket_id
            order by case when kind = 'move' then emitted_at end desc nulls last, emitted_at, record_id
        ) as place
    from {{ ref('base_front__events') }}
    where inbox_id is not null and {{ in_batch('ticket_id') }}
) as ranked
where place = 1
{% endmacro %}


{# The events that hold a message or a comment, or tell of its delivery, with its id as `post_id`. #}
{% macro front_post_events() %}
select *, coalesce(target_id, record_id) as post_id
from {{ ref('base_front__events') }}
where kind in ('inbound', 'outbound', 'out_reply', 'forward', 'comment', 'sending_error', 'message_bounce_error')
{% endmacro %}


{# The sources whose private conversations count as support. #}
{% macro front_including_private() %}
select source_name from {{ source('config', 'source_options') }}
where option_name = 'include_private' and value = 'true'
{% endmacro %}
