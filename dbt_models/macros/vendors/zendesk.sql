{# Replies on these channels are not comments. #}
{% macro zendesk_is_messaging(channel) -%}
    (
        coalesce({{ channel }}, '') in ('native_messaging', 'chat', 'whatsapp', 'instagram_dm')
        or coalesce({{ channel }}, '') like 'sunshine%'
    )
{%- endmacro %}


{# The user who wrote in a chat. An agent's id has a prefix, and `__system` and `__trigger` are no users. #}
{% macro zendesk_chat_user_id(actor) -%}
    case when left({{ actor }}, 2) <> '__' then nullif(replace({{ actor }}, 'agent:', ''), '') end
{%- endmacro %}


{#
    `system` or `bot` for a chat's message that no person wrote, else null. Zendesk's own bot may write under an agent's
    id, and then only `origin`, a text that holds the source of the original message, tells.
#}
{% macro zendesk_chat_machine(actor, origin) -%}
    case
        when left({{ actor }}, 2) = '__' then 'system'
        when coalesce({{ zendesk_chat_user_id(actor) }}, '-1') = '-1' or {{ origin }} like '%zd:answerBot%' then 'bot'
    end
{%- endmacro %}


{#
    Aggregates a ticket's changes into the time of its hand-over. An AI agent's ticket starts as open, and is set back
    to new when it is passed to people. Any other ticket is new from its creation or never.
#}
{% macro zendesk_handed_over_at(is_status_change, from_value, to_value) -%}
    {%- set became_new = 'min(case when ' ~ is_status_change ~ ' and ' ~ to_value ~ " = 'new' and "
        ~ from_value ~ " <> 'deleted' then occurred_at end)" %}
    {%- set left_new = 'min(case when ' ~ is_status_change ~ ' and ' ~ from_value ~ " = 'new' then occurred_at end)" -%}
    case when coalesce({{ became_new }} <= {{ left_new }}, true) then {{ became_new }} end
{%- endmacro %}


{# A ticket stops being an AI agent's when it is handed over. #}
{% macro zendesk_handled_by(support_type, handed_over_at) -%}
    case
        when {{ handed_over_at }} is not null then 'bot_then_human'
        when {{ support_type }} = 'ai_agent' then 'bot'
    end
{%- endmacro %}


{# Minutes from Monday 00:00. Zendesk's week starts on Sunday. #}
{% macro zendesk_week_minute(minute) -%}
    mod({{ minute }} + 8640, 10080)
{%- endmacro %}


{# Whether a kind of ticket field is one that an admin adds. #}
{% macro zendesk_is_custom_field(kind) -%}
    {{ kind }} not in (
        'subject', 'description', 'status', 'custom_status', 'tickettype', 'priority', 'group', 'assignee'
    )
{%- endmacro %}


{% macro zendesk_field_type(kind) -%}
    case
        when {{ kind }} in ('integer', 'decimal') then 'number'
        when {{ kind }} = 'checkbox' then 'boolean'
        when {{ kind }} = 'date' then 'date'
        when {{ kind }} = 'tagger' then 'select'
        when {{ kind }} = 'multiselect' then 'multi_select'
        else 'text'
    end
{%- endmacro %}


{# Whether a row of Fivetran's history is of the ticket's creation, whose values can be stamped a moment after it. #}
{% macro zendesk_fivetran_is_at_creation(created_at, occurred_at) -%}
    {{ seconds_between(created_at, occurred_at) }} <= 5
{%- endmacro %}


{# Whether history's name for a field is a custom field's id. #}
{% macro zendesk_is_field_id(name) -%}
    left({{ name }}, 1) in ('1', '2', '3', '4', '5', '6', '7', '8', '9')
{%- endmacro %}


{# A custom value in history, as `field_changes` has it. Choices are tags, which hold no space, comma or quote. #}
{% macro zendesk_changed_value(text, field_type) -%}
    nullif(case
        when {{ field_type }} = 'boolean' and {{ text }} = '1' then 'true'
        when {{ field_type }} = 'boolean' and {{ text }} = '0' then 'false'
        when {{ field_type }} = 'multi_select' and {{ text }} <> '[removed]'
            then {{ regex_replace_each(text, [('^\\[|\\]$|"', "''"), ('[,\\s]+', "';'")]) }}
        else {{ text }}
    end, '')
{%- endmacro %}


{# A survey answer's place on its question's scale, from 0 to 1. #}
{% macro zendesk_survey_score(points, lowest, highest) -%}
    case
        when {{ points }} between {{ lowest }} and {{ highest }}
            then ({{ points }} - {{ lowest }}) / nullif({{ highest }} - {{ lowest }}, 0)
    end
{%- endmacro %}


{# Sorts ratings that were given before the marks `offered` and `unoffered`, which Zendesk keeps in the same place. #}
{% macro zendesk_given_first(rating) -%}
    case {{ rating }} when 'unoffered' then 3 when 'offered' then 2 else 1 end
{%- endmacro %}


{# Each ticket's one rating: the first by `order` among its `candidates`. With none, whether one was asked for. #}
{% macro zendesk_chosen_ratings(candidates, order) -%}
{%- set is_given = "coalesce(ranked.rating, '') not like '%offered'" -%}
select
    source_name,
    ticket_id,
    coalesce(ranked.rating, '') <> 'unoffered' as is_offered,
    case when {{ is_given }} then rating end as rating,
    -- A rating that has no scale to be placed on goes by Zendesk's own word for it.
    coalesce(
        score,
        case when category like 'good%' then 1 when category = 'neutral' then 0.5 when category like 'bad%' then 0 end
    ) as score,
    case when {{ is_given }} then nullif(trim(remark), '') end as remark,
    case when {{ is_given }} then nullif(nullif(reason, ''), 'No reason provided') end as reason
from (
    select
        *,
        row_number() over (
            partition by source_name, ticket_id order by {{ zendesk_given_first('rating') }}, {{ order }}
        ) as place
    from {{ candidates }}
) as ranked
where place = 1
{%- endmacro %}


{#
    A ticket's problem, else the ticket that it follows up, else the one whose side conversation it is. Only the
    external id names the last, as `zen:side_conversation:<uuid>:ticket:<id>`.
#}
{% macro zendesk_parent_id(tickets) -%}
    coalesce(
        {{ tickets }}.problem_id,
        {{ tickets }}.followed_id,
        case
            when {{ tickets }}.imported_id like 'zen:side_conversation:%:ticket:%'
                then {{ regex_replace(tickets ~ '.imported_id', '^.*:', "''") }}
        end
    )
{%- endmacro %}


{# Joins, as `roles`, the role that the actor of each of Fivetran's `events` had at the time. #}
{% macro zendesk_fivetran_join_roles(events) -%}
left join {{ ref('base_zendesk_fivetran__roles') }} as roles
    on
        {{ events }}.source_name = roles.source_name
        and {{ events }}.actor_id = roles.user_id
        and coalesce({{ events }}.occurred_at >= roles.valid_from, roles.valid_from is null)
        and coalesce({{ events }}.occurred_at < roles.valid_to, true)
{%- endmacro %}


{# The personal data in Fivetran's tables, for `fivetran_redacted`. #}
{% macro zendesk_fivetran_personal_columns() %}
    {%- do return({
        'user': {'user': 'id', 'columns': {'name': 'name', 'email': 'address'}},
        'ticket': {
            'ticket': 'id',
            'user': 'requester_id',
            'columns': {'subject': 'subject', 'description': 'body', 'via_source_from_address': 'address'},
        },
        'ticket_comment': {'ticket': 'ticket_id', 'user': 'user_id', 'columns': {'body': 'body'}},
        'ticket_tag': {'columns': {'tag': 'address'}},
        'ticket_tag_history': {'columns': {'tag': 'address'}},
    }) %}
{% endmacro %}


{#
    Whether a live chat became a ticket only after it was answered, so that the ticket's replies cannot be timed or
    counted. In messaging, such replies belong to the conversation's earlier tickets.
#}
{% macro zendesk_chat_predates_ticket(channel, earlier_reply_count) -%}
    ({{ channel }} = 'chat' and {{ earlier_reply_count }} > 0)
{%- endmacro %}
