with cases as (
    select source_name, record_id, requester_email, supplied_email, created_by_id, shows_a_request
    from {{ ref('base_sfdc__cases') }}
),

users as (
    select * from {{ ref('base_sfdc__users') }}
),

-- An e-mail names people by address, so who holds each of a case's addresses bears on it.
addresses as (
    select source_name, home_id as case_id, address
    from ({{ sfdc_addresses(ref('base_sfdc__sent_messages')) }}) as written
    union all
    select source_name, record_id, requester_email from cases
    union all
    select source_name, record_id, lower(trim(supplied_email)) from cases
),

addressed_users as (
    select addresses.source_name, addresses.case_id, users.user_id, users.email, users.role
    from addresses
    inner join users on addresses.source_name = users.source_name and addresses.address = users.email
),

addressed_contacts as (
    select
        addresses.source_name, addresses.case_id, contacts.record_id, contacts.email, contacts.account_id,
        contacts.is_deleted
    from addresses
    inner join cases on addresses.source_name = cases.source_name and addresses.case_id = cases.record_id
    inner join {{ ref('base_sfdc__contacts') }} as contacts
        on addresses.source_name = contacts.source_name and addresses.address = contacts.email
    where addresses.address <> coalesce(cases.requester_email, '')
),

creators as (
    select cases.source_name, cases.record_id as case_id, users.role
    from cases
    inner join users on cases.source_name = users.source_name and cases.created_by_id = users.user_id
    where not cases.shows_a_request
),

-- What a portal user writes is stored as their contact's.
portal_users as (
    select * from users
    where contact_id is not null
),

milestone_types as (
    {{ raw_records('sfdc', 'milestone_types', {'name': 'Name'}) }}
),

record_types as (
    {{ raw_records('sfdc', 'record_types', {'name': 'Name'}) }}
),

scopes as (
    select source_name, scope from {{ source('config', 'value_maps') }}
    where scope is not null
),

final as (
    {{ lookup_rows('person', 'addressed_users', ['user_id', 'email', 'role'], ticket='case_id') }}
    union all
    {{ lookup_rows(
        'person', 'addressed_contacts', ['record_id', 'email', 'account_id', 'is_deleted'], ticket='case_id'
    ) }}
    union all
    {{ lookup_rows('person', 'creators', ['role'], ticket='case_id') }}
    {% for id in ['user_id', 'contact_id'] %}
    union all
    {{ lookup_rows('person', 'portal_users', ['user_id', 'contact_id', 'email', 'role'], user=id) }}
    {% endfor %}
    {% for id in ['case_id', 'home_id'] %}
    union all
    {{ lookup_rows('moved message', ref('base_sfdc__moved_messages'), ['record_id', '_seq', 'home_id'], ticket=id) }}
    {% endfor %}
    {% for label, relation, columns in [
        ('statuses', ref('base_sfdc__statuses'), ['spelling', 'api_name', 'label', 'is_default', 'category']),
        ('picklists', ref('base_sfdc__picklist_labels'), ['field_name', 'label', 'api_name']),
        ('milestone types', 'milestone_types', ['record_id', 'name']),
        ('record types', 'record_types', ['record_id', 'name']),
        ('maps', 'scopes', ['scope']),
        ('what is tracked', ref('base_sfdc__sources'), [
            'status_tracked_at', 'escalation_tracked_at', 'owner_tracked_at', 'has_emails', 'has_public_messages',
            'has_ai_agents',
        ]),
    ] %}
    union all
    {{ lookup_rows(label, relation, columns) }}
    {% endfor %}
)

{{ conform('lookups', 'final') }}
