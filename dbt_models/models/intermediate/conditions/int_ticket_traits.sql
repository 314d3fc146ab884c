-- depends_on: {{ ref('stg_all__field_values') }} {{ ref('stg_all__fields') }} {{ ref('stg_all__field_options') }}
with listed as (
    select source_name, lower(setting) as setting, lower(value) as value
    from {{ source('config', 'sla_policy_values') }}
    union distinct
    select source_name, lower(setting), lower(value) from {{ source('config', 'exclusions') }}
),

-- A listed address still names the tickets of someone who was erased, or whom the help desk deleted.
pseudonyms as (
    select
        listed.value,
        'erased-' || {{ salted_hash('salts.erased_key', 'listed.value') }} || '@' as opening
    from listed
    cross join {{ source('raw_state', 'erasures') }} as salts
    where listed.setting = 'requester_emails' and salts.kind = 'salt'
),

tickets as (
    select * from {{ ref('int_ticket_states') }}
    where source_name in (select source_name from listed)
    union all
    -- An imported ticket is under the policies of the help desk that it began in.
    select * from {{ ref('int_ticket_states') }}
    where
        origin_source_name in (select source_name from listed)
        and source_name not in (select source_name from listed)
),

{% if var('has_field_conditions', true) %}
field_values as (
    select
        tickets.ticket_pk,
        given.field_id,
        fields.title,
        given.value_text,
        choices.label
    from {{ ref('stg_all__field_values') }} as given
    inner join tickets on given.source_name = tickets.source_name and given.ticket_id = tickets.ticket_id
    left join {{ ref('stg_all__fields') }} as fields
        on given.source_name = fields.source_name and given.field_id = fields.field_id
    left join {{ ref('stg_all__field_options') }} as choices
        on
            given.source_name = choices.source_name
            and given.field_id = choices.field_id
            and given.value_text = choices.option_value
),
{% endif %}

traits as (
    {% for setting, column in [
        ('priorities', 'priority_conformed'), ('channels', 'channel'), ('teams', 'team_id'), ('brands', 'brand'),
        ('mailboxes', 'mailbox_id'), ('mailboxes', 'mailbox'), ('forms', 'form_id'), ('forms', 'form'),
        ('requester_emails', 'requester_email'),
    ] %}
    select ticket_pk, {{ as_type("'" ~ setting ~ "'", 'text') }} as setting, {{ column }} as trait from tickets
    union all
    {% endfor %}
    {% if var('has_field_conditions', true) %}
    {% for field in ['field_id', 'title'] %}
    {% for value in ['value_text', 'label'] %}
    select ticket_pk, 'custom_fields.' || lower(trim({{ field }})), {{ value }} from field_values
    union all
    {% endfor %}
    {% endfor %}
    {% endif %}
    select tickets.ticket_pk, 'teams', teams.name
    from tickets
    inner join {{ ref('int_teams') }} as teams
        on tickets.source_name = teams.source_name and tickets.team_id = teams.external_id
    union all
    select ticket_pk, 'tags', name from {{ ref('int_ticket_tags') }}
    where ticket_pk in (select ticket_pk from tickets)
    union all
    select tickets.ticket_pk, 'requester_emails', pseudonyms.value
    from tickets
    inner join pseudonyms on substring(tickets.requester_email, 1, 24) = pseudonyms.opening
    union all
    select tickets.ticket_pk, 'requester_domains', domains.value
    from tickets
    cross join (select value from listed where setting = 'requester_domains') as domains
    where right(tickets.requester_email, length(domains.value) + 1) in ('@' || domains.value, '.' || domains.value)
    {% if var('has_matched', false) or has_previous_build() %}
    union all
    -- Tickets get their accounts in a later phase, which has those read again whose rows here turn out to be outdated.
    select ticket_pk, 'accounts', account_id
    from {{ held_at(
        our_table('store', 'stored_excludable_tickets'), var('build' if var('has_matched', false) else 'previous_build')
    ) }} as matched
    where ticket_pk in (select ticket_pk from tickets)
    {% endif %}
)

select distinct traits.ticket_pk, traits.setting, listed.value
from traits
inner join listed on traits.setting = listed.setting and lower(trim(traits.trait)) = listed.value
