{{ config(materialized='table') }}

{% set cells = {
    'ticket_number': 'cells.number.1',
    'tags': 'cells.tags.2::json',
    'custom_cells': 'fields::json',
    'csat_raw': 'cells.rating.1',
    'csat_score': 'cells.rating.2::float',
    'is_csat_offered': 'cells.rating.2::boolean',
    'rating_offer': 'cells.rating_offer.1',
    'bot_csat_score': 'cells.bot_rating.2::float',
    'parent_ticket_id': 'cells.parent_id.2',
} %}
{% for place, kind, names in [
    (1, 'text', ['subject', 'brand', 'form', 'mailbox', 'team', 'bot_outcome', 'rating_comment', 'body']),
    (2, 'text', ['message_id', 'status_category', 'ai_agent', 'direction']),
    (2, 'boolean', [
        'is_escalated', 'is_autoreply', 'is_first_message', 'is_first_response_late', 'is_resolution_late',
    ]),
    (2, 'timestamp!', [
        'created_at', 'updated_at', 'first_assigned_at', 'first_response_at', 'first_resolved_at', 'resolved_at',
        'closed_at', 'first_response_due_at', 'resolution_due_at',
    ]),
    (2, 'float', [
        'reopens', 'replies', 'reply_time', 'first_resolution_time',
        'first_response_time', 'first_response_business_time', 'resolution_time', 'resolution_business_time',
        'requester_wait_time', 'requester_wait_business_time', 'agent_wait_time', 'agent_wait_business_time',
        'on_hold_time', 'on_hold_business_time',
    ]),
] %}
{% for name in names %}{% do cells.update({name: 'cells.' ~ name ~ '.' ~ place ~ '::' ~ kind}) %}{% endfor %}
{% endfor %}
{% for name in ['status', 'priority', 'channel', 'type'] %}
{% do cells.update({name ~ '_text': 'cells.' ~ name ~ '.1', name ~ '_value': 'cells.' ~ name ~ '.2'}) %}
{% endfor %}

with batch as (
    select * from ({{ export_versions() }}) as versions
    where {{ in_batch('ticket_id') }}
),

parsed as (
    {{ export_records('(' ~ only_exported('batch') ~ ')', cells) }}
)

-- A ticket has one row, unless its export has a row for each message. Then the newest export's last tells its state.
{% set ticket = 'partition by parsed.source_name, parsed.ticket_id' %}
{% set inbound_first = "case when parsed.direction = 'outbound' then 2 else 1 end" %}
select
    parsed.source_name,
    parsed.ticket_id,
    parsed.record_id,
    {% for name in cells %}
    parsed.{{ name }},
    {% endfor %}
    {% for party in export_parties() %}
    {{ party }}s.party_id as {{ party }}_id,
    {% endfor %}
    parties.requester_email,
    parties.account_id,
    parsed._loaded_at,
    row_number() over (
        {{ ticket }}
        order by parsed.source_updated_at desc nulls last, parsed.created_at desc nulls last, parsed.record_id
    ) = 1 as is_latest,
    row_number() over (
        {{ ticket }} order by parsed.created_at nulls last, {{ inbound_first }}, parsed.record_id
    ) = 1 as is_first,
    row_number() over (
        {{ ticket }} order by {{ inbound_first }}, parsed.created_at nulls last, parsed.record_id
    ) = 1 as names_requester
from parsed
inner join {{ ref('base_export__parties') }} as parties
    on parsed.source_name = parties.source_name and parsed.record_id = parties.record_id
{% for party, (kind, _, _) in export_parties().items() %}
left join {{ ref('base_export__names') }} as {{ party }}s
    on
        parties.source_name = {{ party }}s.source_name
        and {{ party }}s.kind = '{{ kind }}'
        and {{ export_party_key(party, 'parties') }} = {{ party }}s.party_key
{% endfor %}
