{# Written by `make docs` from tests/build/declarations.py. Do not edit. #}

{# The staging folders that fill each family. #}
{% macro staging_families() %}
    {%- do return({
        'conversations': ['export', 'freshdesk', 'front', 'helpscout', 'hubspot', 'intercom', 'jsm', 'sfdc', 'zendesk',
            'zendesk_fivetran'],
        'field_values': ['export', 'freshdesk', 'front', 'helpscout', 'hubspot', 'intercom', 'jsm', 'sfdc', 'zendesk',
            'zendesk_fivetran'],
        'fields': ['export', 'freshdesk', 'front', 'helpscout', 'hubspot', 'intercom', 'jsm', 'sfdc', 'zendesk',
            'zendesk_fivetran'],
        'lookups': ['export', 'freshdesk', 'front', 'helpscout', 'hubspot', 'intercom', 'jsm', 'sfdc', 'zendesk',
            'zendesk_fivetran'],
        'organizations': ['export', 'freshdesk', 'front', 'helpscout', 'hubspot', 'intercom', 'jsm', 'sfdc', 'zendesk',
            'zendesk_fivetran'],
        'sla_clocks': ['export', 'freshdesk', 'front', 'hubspot', 'intercom', 'jsm', 'sfdc', 'zendesk',
            'zendesk_fivetran'],
        'teams': ['export', 'freshdesk', 'front', 'helpscout', 'hubspot', 'intercom', 'jsm', 'sfdc', 'zendesk',
            'zendesk_fivetran'],
        'ticket_ids': ['export', 'front', 'helpscout', 'zendesk_fivetran'],
        'ticket_tags': ['export', 'freshdesk', 'front', 'helpscout', 'hubspot', 'intercom', 'jsm', 'sfdc', 'zendesk',
            'zendesk_fivetran'],
        'tickets': ['export', 'freshdesk', 'front', 'helpscout', 'hubspot', 'intercom', 'jsm', 'sfdc', 'zendesk',
            'zendesk_fivetran'],
        'touches': ['export', 'freshdesk', 'front', 'helpscout', 'hubspot', 'intercom', 'jsm', 'sfdc', 'zendesk',
            'zendesk_fivetran'],
        'users': ['export', 'freshdesk', 'front', 'helpscout', 'hubspot', 'intercom', 'jsm', 'sfdc', 'zendesk',
            'zendesk_fivetran'],
        'field_options': ['freshdesk', 'front', 'helpscout', 'hubspot', 'intercom', 'jsm', 'sfdc', 'zendesk',
            'zendesk_fivetran'],
        'merges': ['freshdesk', 'front', 'helpscout', 'hubspot', 'intercom', 'sfdc', 'zendesk', 'zendesk_fivetran'],
        'schedules': ['freshdesk', 'intercom', 'sfdc', 'zendesk', 'zendesk_fivetran'],
        'sla_pauses': ['freshdesk', 'hubspot', 'intercom', 'sfdc', 'zendesk', 'zendesk_fivetran'],
        'tags': ['front', 'intercom'],
        'field_changes': ['hubspot', 'intercom', 'jsm', 'sfdc', 'zendesk', 'zendesk_fivetran'],
        'pipeline_stages': ['hubspot'],
        'holidays': ['intercom', 'sfdc', 'zendesk', 'zendesk_fivetran'],
        'companies': ['planhat'],
        'accounts': ['salesforce'],
    }) %}
{% endmacro %}


{# The raw tables that hold each help desk's tickets. #}
{% macro ticket_tables() %}
    {%- do return({
        'freshdesk': ['tickets'],
        'front': ['conversations'],
        'helpscout': ['conversations'],
        'hubspot': ['tickets'],
        'intercom': ['conversations', 'tickets'],
        'jsm': ['issues'],
        'sfdc': ['cases'],
        'zendesk': ['tickets'],
    }) %}
{% endmacro %}


{# How each help desk's tickets are exported, addressed and ranked. #}
{% macro export_traits() %}
    {%- do return({
        'freshdesk': {'url': '{site}/a/tickets/{id}', 'priority_from_tags': False, 'has_json': False},
        'front': {'url': 'https://app.frontapp.com/open/{id}', 'priority_from_tags': True, 'has_json': False},
        'helpscout': {'url': 'https://secure.helpscout.net/conversation/{id}', 'priority_from_tags': True, 'has_json':
            False},
        'hubspot': {'url': None, 'priority_from_tags': False, 'has_json': False},
        'intercom': {'url': None, 'priority_from_tags': False, 'has_json': False},
        'jsm': {'url': '{site}/browse/{number}', 'priority_from_tags': False, 'has_json': False},
        'sfdc': {'url': '{site}/lightning/r/Case/{id}/view', 'priority_from_tags': False, 'has_json': False},
        'zendesk': {'url': '{site}/agent/tickets/{id}', 'priority_from_tags': False, 'has_json': True},
    }) %}
{% endmacro %}


{# Each vendor and stream of settings whose versions are all kept. #}
{% macro settings_streams() %}
    {%- do return([
        'freshdesk groups',
        'freshdesk ticket_fields',
        'freshdesk sla_policies',
        'freshdesk business_hours',
        'freshdesk csat_surveys',
        'front custom_fields',
        'hubspot properties',
        'hubspot pipelines',
        'intercom office_hours_schedules',
        'intercom office_hours_exceptions',
        'sfdc business_hours',
        'sfdc holidays',
        'sfdc case_fields',
        'zendesk ticket_fields',
        'zendesk schedules',
        'zendesk holidays',
    ]) %}
{% endmacro %}


{# What each vendor's macro `<vendor>_fivetran_lookup_tables` returns. #}
{% macro fivetran_lookup_tables_by_vendor() %}
    {%- do return({
        'helpscout': helpscout_fivetran_lookup_tables(),
        'intercom': intercom_fivetran_lookup_tables(),
        'jsm': jsm_fivetran_lookup_tables(),
    }) %}
{% endmacro %}


{# What each vendor's macro `<vendor>_fivetran_personal_columns` returns. #}
{% macro fivetran_personal_columns_by_vendor() %}
    {%- do return({
        'zendesk': zendesk_fivetran_personal_columns(),
    }) %}
{% endmacro %}


{# What each vendor's macro `<vendor>_short_id_length` returns. #}
{% macro short_id_length_by_vendor() %}
    {%- do return({
        'sfdc': sfdc_short_id_length(),
    }) %}
{% endmacro %}


{# The tables that a connector writes for a vendor, and how each is read. #}
{% macro connector_feeds(connector, vendor) %}
    {%- if (connector, vendor) == ('fivetran', 'freshdesk') %}{% do return([
        {'table': 'ticket', 'needs': ['id', 'created_at', 'updated_at', 'status', 'stats_first_responded_at'],
            'implied_by': None},
        {'table': 'conversation', 'needs': ['id', 'ticket_id', 'created_at', 'contact_id', 'private', 'incoming'],
            'implied_by': None},
        {'table': 'agent', 'needs': ['id'], 'implied_by': None},
        {'table': 'ticket_history', 'needs': ['id', 'updated_at', 'status', 'priority'], 'implied_by': None},
        {'table': 'ticket_tag', 'needs': ['ticket_id', 'tag'], 'implied_by': None},
        {'table': 'contact', 'needs': ['id'], 'implied_by': None},
        {'table': 'company', 'needs': ['id'], 'implied_by': None},
        {'table': 'company_domain', 'needs': ['company_id', 'domain'], 'implied_by': None},
        {'table': 'group', 'needs': ['id'], 'implied_by': None},
        {'table': 'product', 'needs': ['id', 'name'], 'implied_by': None},
        {'table': 'email_config', 'needs': ['id', 'name'], 'implied_by': None},
        {'table': 'status_lookup', 'needs': ['id', 'label_for_agents'], 'implied_by': None},
        {'table': 'business_hour', 'needs': ['id'], 'implied_by': None},
        {'table': 'sla_policy', 'needs': ['id'], 'implied_by': None},
        {'table': 'sla_policy_target', 'needs': ['sla_policy_id', 'priority', 'business_hours'], 'implied_by': None},
        {'table': 'satisfaction_rating', 'needs': ['id', 'ticket_id', 'created_at'], 'implied_by': None},
        {'table': 'satisfaction_rating_value', 'needs': ['satisfaction_rating_id', 'survey_question_id', 'value'],
            'implied_by': None},
    ]) %}{% endif %}
    {%- if (connector, vendor) == ('airbyte', 'freshdesk') %}{% do return([
        {'table': 'tickets', 'needs': ['id', 'created_at', 'updated_at', 'status', 'stats'], 'implied_by': None,
            'stream': None, 'parent': None, 'updated_at': 'updated_at', 'deleted': None, 'only_rows': None,
            'shares_ids': False, 'other_streams': {}, 'nested': ['stats', 'requester', 'tags', 'custom_fields'],
            'spellings': [], 'flattened': None, 'embedded': None, 'tracked': ['status', 'priority', 'responder_id',
            'group_id', 'tags'], 'noted': ['stats'], 'overlaps': None},
        {'table': 'conversations', 'needs': ['id', 'ticket_id', 'created_at', 'user_id', 'private', 'incoming'],
            'implied_by': None, 'stream': None, 'parent': 'ticket_id', 'updated_at': 'updated_at', 'deleted': None,
            'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': [], 'spellings': [], 'flattened':
            None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'agents', 'needs': ['id', 'contact'], 'implied_by': None, 'stream': None, 'parent': None,
            'updated_at': None, 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested':
            ['contact'], 'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps':
            None},
        {'table': 'contacts', 'needs': ['id'], 'implied_by': None, 'stream': None, 'parent': None, 'updated_at':
            'updated_at', 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested':
            ['custom_fields'], 'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [],
            'overlaps': None},
        {'table': 'companies', 'needs': ['id'], 'implied_by': None, 'stream': None, 'parent': None, 'updated_at':
            'updated_at', 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested':
            ['domains', 'custom_fields'], 'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted':
            [], 'overlaps': None},
        {'table': 'groups', 'needs': ['id'], 'implied_by': None, 'stream': None, 'parent': None, 'updated_at':
            'updated_at', 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': [],
            'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'products', 'needs': ['id', 'name'], 'implied_by': None, 'stream': None, 'parent': None, 'updated_at':
            'updated_at', 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': [],
            'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'email_configs', 'needs': ['id', 'name'], 'implied_by': None, 'stream': None, 'parent': None,
            'updated_at': 'updated_at', 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {},
            'nested': [], 'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps':
            None},
        {'table': 'ticket_fields', 'needs': ['id', 'name', 'type'], 'implied_by': None, 'stream': None, 'parent': None,
            'updated_at': 'updated_at', 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {},
            'nested': ['choices'], 'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [],
            'overlaps': None},
        {'table': 'sla_policies', 'needs': ['id', 'sla_target'], 'implied_by': None, 'stream': None, 'parent': None,
            'updated_at': None, 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested':
            ['sla_target'], 'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [],
            'overlaps': None},
        {'table': 'business_hours', 'needs': ['id', 'time_zone', 'working_hours'], 'implied_by': None, 'stream': None,
            'parent': None, 'updated_at': None, 'deleted': None, 'only_rows': None, 'shares_ids': False,
            'other_streams': {}, 'nested': ['working_hours'], 'spellings': [], 'flattened': None, 'embedded': None,
            'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'satisfaction_ratings', 'needs': ['id', 'ticket_id', 'ratings', 'created_at'], 'implied_by': None,
            'stream': None, 'parent': 'ticket_id', 'updated_at': 'updated_at', 'deleted': None, 'only_rows': None,
            'shares_ids': False, 'other_streams': {}, 'nested': ['ratings'], 'spellings': [], 'flattened': None,
            'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
    ]) %}{% endif %}
    {%- if (connector, vendor) == ('airbyte', 'front') %}{% do return([
        {'table': 'conversations', 'needs': ['id', 'created_at', 'status'], 'implied_by': None, 'stream': None,
            'parent': None, 'updated_at': None, 'deleted': None, 'only_rows': None, 'shares_ids': False,
            'other_streams': {}, 'nested': ['assignee', 'recipient', 'tags', 'custom_fields', 'scheduled_reminders'],
            'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'events', 'needs': ['id', 'type', 'emitted_at', 'conversation', 'source', 'target'], 'implied_by':
            None, 'stream': None, 'parent': None, 'updated_at': None, 'deleted': None, 'only_rows': None, 'shares_ids':
            False, 'other_streams': {}, 'nested': ['conversation', 'source', 'target'], 'spellings': [], 'flattened':
            None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'conversations_messages', 'needs': ['id', '_links', 'created_at', 'is_inbound', 'is_draft'],
            'implied_by': None, 'stream': 'messages', 'parent': None, 'updated_at': None, 'deleted': None, 'only_rows':
            None, 'shares_ids': False, 'other_streams': {}, 'nested': ['_links', 'author', 'recipients'], 'spellings':
            [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'contacts', 'needs': ['id'], 'implied_by': None, 'stream': None, 'parent': None, 'updated_at': None,
            'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': ['handles',
            'custom_fields'], 'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [],
            'overlaps': None},
        {'table': 'accounts', 'needs': ['id'], 'implied_by': None, 'stream': None, 'parent': None, 'updated_at': None,
            'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': ['domains',
            'custom_fields'], 'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [],
            'overlaps': None},
        {'table': 'accounts_contacts', 'needs': ['id', 'account'], 'implied_by': None, 'stream': 'account_contacts',
            'parent': None, 'updated_at': None, 'deleted': None, 'only_rows': None, 'shares_ids': False,
            'other_streams': {}, 'nested': ['account'], 'spellings': [], 'flattened': None, 'embedded': None, 'tracked':
            [], 'noted': [], 'overlaps': None},
        {'table': 'tags', 'needs': ['id', 'name'], 'implied_by': None, 'stream': None, 'parent': None, 'updated_at':
            None, 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': ['_links'],
            'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'teammates', 'needs': ['id'], 'implied_by': None, 'stream': None, 'parent': None, 'updated_at': None,
            'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': [], 'spellings': [],
            'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'inboxes', 'needs': ['id'], 'implied_by': None, 'stream': None, 'parent': None, 'updated_at': None,
            'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': [], 'spellings': [],
            'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
    ]) %}{% endif %}
    {%- if (connector, vendor) == ('fivetran', 'helpscout') %}{% do return([
        {'table': 'conversation_history', 'needs': ['id', 'updated_at', 'created_at', 'status', 'state', 'threads'],
            'implied_by': None},
        {'table': 'conversation_thread_history', 'needs': ['id', 'conversation_id', 'conversation_updated_at',
            'created_at', 'type', 'state', 'created_by_type'], 'implied_by': None},
        {'table': 'conversation_tag_history', 'needs': ['conversation_id', 'conversation_updated_at', 'tag_id'],
            'implied_by': None},
        {'table': 'tag_history', 'needs': ['id', 'name'], 'implied_by': None},
        {'table': 'happiness_rating', 'needs': ['conversation_id', 'thread_id', 'rating_id'], 'implied_by': None},
        {'table': 'customer_history', 'needs': ['id', 'updated_at'], 'implied_by': None},
        {'table': 'customer_email_history', 'needs': ['customer_id', 'customer_updated_at', 'value'], 'implied_by':
            None},
        {'table': 'user_history', 'needs': ['id', 'updated_at'], 'implied_by': None},
        {'table': 'team_history', 'needs': ['id', 'updated_at'], 'implied_by': None},
        {'table': 'mailbox_history', 'needs': ['id', 'updated_at', 'name'], 'implied_by': None},
    ]) %}{% endif %}
    {%- if (connector, vendor) == ('airbyte', 'helpscout') %}{% do return([
        {'table': 'conversations', 'needs': ['id', 'createdat', 'status', 'state', 'threads', '_embedded'],
            'implied_by': None, 'stream': None, 'parent': None, 'updated_at': 'userupdatedat', 'deleted': ['state',
            'deleted'], 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': ['_embedded', 'source',
            'primarycustomer', 'createdby', 'tags', 'customfields'], 'spellings': ['createdAt', 'createdBy',
            'mailboxId', 'primaryCustomer', 'customFields'], 'flattened': None, 'embedded': {'stream': 'threads',
            'path': '_embedded.threads', 'updated_at': 'createdAt::timestamp', 'id': 'id', 'id_prefix': None},
            'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'customers', 'needs': ['id'], 'implied_by': None, 'stream': None, 'parent': None, 'updated_at':
            'updatedat', 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested':
            ['_embedded'], 'spellings': ['firstName', 'lastName'], 'flattened': None, 'embedded': None, 'tracked': [],
            'noted': [], 'overlaps': None},
        {'table': 'users', 'needs': ['id'], 'implied_by': None, 'stream': None, 'parent': None, 'updated_at':
            'updatedat', 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': [],
            'spellings': ['firstName', 'lastName'], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [],
            'overlaps': None},
        {'table': 'teams', 'needs': ['id'], 'implied_by': None, 'stream': None, 'parent': None, 'updated_at':
            'updatedat', 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': [],
            'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'inboxes', 'needs': ['id', 'name'], 'implied_by': None, 'stream': 'mailboxes', 'parent': None,
            'updated_at': 'updatedat', 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {},
            'nested': [], 'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps':
            None},
        {'table': 'inbox_custom_fields', 'needs': ['id', 'name', 'type'], 'implied_by': None, 'stream': 'fields',
            'parent': None, 'updated_at': None, 'deleted': None, 'only_rows': None, 'shares_ids': False,
            'other_streams': {}, 'nested': ['options'], 'spellings': [], 'flattened': None, 'embedded': None, 'tracked':
            [], 'noted': [], 'overlaps': None},
    ]) %}{% endif %}
    {%- if (connector, vendor) == ('fivetran', 'hubspot') %}{% do return([
        {'table': 'ticket', 'needs': ['id', 'property_createdate', 'property_hs_pipeline',
            'property_hs_pipeline_stage'], 'implied_by': None},
        {'table': 'ticket_pipeline_stage', 'needs': ['stage_id', 'pipeline_id', 'label', 'ticket_state'], 'implied_by':
            None},
        {'table': 'ticket_pipeline', 'needs': ['pipeline_id'], 'implied_by': None},
        {'table': 'ticket_property_history', 'needs': ['ticket_id', 'name', 'timestamp_instant', 'value'], 'implied_by':
            None},
        {'table': 'ticket_contact', 'needs': ['ticket_id', 'contact_id'], 'implied_by': None},
        {'table': 'ticket_company', 'needs': ['ticket_id', 'company_id'], 'implied_by': None},
        {'table': 'ticket_engagement', 'needs': ['ticket_id', 'engagement_id'], 'implied_by': None},
        {'table': 'engagement_email', 'needs': ['engagement_id', 'property_hs_timestamp',
            'property_hs_email_direction'], 'implied_by': None},
        {'table': 'engagement_note', 'needs': ['engagement_id', 'property_hs_timestamp'], 'implied_by': None},
        {'table': 'conversation_thread', 'needs': ['id'], 'implied_by': None},
        {'table': 'conversation_message_history', 'needs': ['id', 'thread_id', 'type', 'direction', 'created_at',
            'created_by'], 'implied_by': None},
        {'table': 'conversation_message_sender', 'needs': ['message_id'], 'implied_by': None},
        {'table': 'conversation_message_recipient', 'needs': ['message_id'], 'implied_by': None},
        {'table': 'conversation_inbox', 'needs': ['id', 'name'], 'implied_by': None},
        {'table': 'contact', 'needs': ['id'], 'implied_by': None},
        {'table': 'company', 'needs': ['id'], 'implied_by': None},
        {'table': 'owner', 'needs': ['owner_id'], 'implied_by': None},
        {'table': 'owner_team', 'needs': ['owner_id', 'team_id'], 'implied_by': None},
        {'table': 'team', 'needs': ['id'], 'implied_by': None},
        {'table': 'property', 'needs': ['_fivetran_id', 'hubspot_object', 'name', 'type'], 'implied_by': None},
        {'table': 'property_option', 'needs': ['property_id', 'value'], 'implied_by': None},
    ]) %}{% endif %}
    {%- if (connector, vendor) == ('airbyte', 'hubspot') %}{% do return([
        {'table': 'tickets', 'needs': ['id', 'properties', 'updatedat'], 'implied_by': None, 'stream': None, 'parent':
            None, 'updated_at': 'updatedat', 'deleted': ['archived', 'true'], 'only_rows': None, 'shares_ids': False,
            'other_streams': {}, 'nested': ['properties', 'contacts', 'companies', 'tickets'], 'spellings':
            ['createdAt'], 'flattened': 'properties_', 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'ticket_pipelines', 'needs': ['id', 'stages'], 'implied_by': None, 'stream': 'pipelines', 'parent':
            None, 'updated_at': 'updatedat', 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams':
            {}, 'nested': ['stages'], 'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [],
            'overlaps': None},
        {'table': 'engagements_emails', 'needs': ['id', 'properties'], 'implied_by': None, 'stream': 'emails', 'parent':
            None, 'updated_at': 'updatedat', 'deleted': ['archived', 'true'], 'only_rows': None, 'shares_ids': False,
            'other_streams': {}, 'nested': ['properties', 'contacts', 'companies', 'tickets'], 'spellings':
            ['createdAt'], 'flattened': 'properties_', 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'engagements_notes', 'needs': ['id', 'properties'], 'implied_by': None, 'stream': 'notes', 'parent':
            None, 'updated_at': 'updatedat', 'deleted': ['archived', 'true'], 'only_rows': None, 'shares_ids': False,
            'other_streams': {}, 'nested': ['properties', 'contacts', 'companies', 'tickets'], 'spellings':
            ['createdAt'], 'flattened': 'properties_', 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'properties', 'needs': ['name', 'objecttype', 'type'], 'implied_by': None, 'stream': None, 'parent':
            None, 'updated_at': 'updatedat', 'deleted': ['archived', 'true'], 'only_rows': ['objecttype', 'ticket'],
            'shares_ids': True, 'other_streams': {}, 'nested': ['options'], 'spellings': ['fieldType',
            'hubspotDefined'], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'account_details', 'needs': ['portalid'], 'implied_by': None, 'stream': None, 'parent': None,
            'updated_at': None, 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested':
            [], 'spellings': ['uiDomain'], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps':
            None},
        {'table': 'contacts', 'needs': ['id', 'properties'], 'implied_by': None, 'stream': None, 'parent': None,
            'updated_at': 'updatedat', 'deleted': ['archived', 'true'], 'only_rows': None, 'shares_ids': False,
            'other_streams': {}, 'nested': ['properties', 'contacts', 'companies', 'tickets'], 'spellings':
            ['createdAt'], 'flattened': 'properties_', 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'companies', 'needs': ['id', 'properties'], 'implied_by': None, 'stream': None, 'parent': None,
            'updated_at': 'updatedat', 'deleted': ['archived', 'true'], 'only_rows': None, 'shares_ids': False,
            'other_streams': {}, 'nested': ['properties', 'contacts', 'companies', 'tickets'], 'spellings':
            ['createdAt'], 'flattened': 'properties_', 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'owners', 'needs': ['id'], 'implied_by': None, 'stream': None, 'parent': None, 'updated_at':
            'updatedat', 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested':
            ['teams'], 'spellings': ['firstName', 'lastName', 'userId', 'userIdIncludingInactive'], 'flattened': None,
            'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'owners_archived', 'needs': ['id'], 'implied_by': None, 'stream': None, 'parent': None, 'updated_at':
            'updatedat', 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested':
            ['teams'], 'spellings': ['firstName', 'lastName', 'userId', 'userIdIncludingInactive'], 'flattened': None,
            'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
    ]) %}{% endif %}
    {%- if (connector, vendor) == ('fivetran', 'intercom') %}{% do return([
        {'table': 'conversation_history', 'needs': ['id', 'created_at', 'updated_at', 'state', 'source_author_type',
            '_fivetran_active'], 'implied_by': None},
        {'table': 'conversation_part_history', 'needs': ['id', 'conversation_id', 'created_at', 'part_type',
            'author_id', 'author_type', 'body', '_fivetran_active'], 'implied_by': None},
        {'table': 'admin', 'needs': ['id', 'email'], 'implied_by': None},
        {'table': 'team', 'needs': ['id'], 'implied_by': None},
        {'table': 'tag', 'needs': ['id', 'name'], 'implied_by': None},
        {'table': 'conversation_tag_history', 'needs': ['conversation_id', 'tag_id', '_fivetran_active'], 'implied_by':
            None},
        {'table': 'conversation_contact_history', 'needs': ['conversation_id', 'contact_id', '_fivetran_active'],
            'implied_by': None},
        {'table': 'contact_history', 'needs': ['id', '_fivetran_active'], 'implied_by': None},
        {'table': 'contact_company_history', 'needs': ['contact_id', 'company_id', '_fivetran_active'], 'implied_by':
            None},
        {'table': 'company_history', 'needs': ['id', '_fivetran_active'], 'implied_by': None},
        {'table': 'conversation_part_attachment_history', 'needs': ['conversation_part_id'], 'implied_by': None},
        {'table': 'ticket_history', 'needs': ['id', 'created_at', 'updated_at'], 'implied_by': None},
        {'table': 'ticket_part_history', 'needs': ['id', 'ticket_id', 'created_at', 'part_type', 'author_id',
            'author_type'], 'implied_by': None},
        {'table': 'ticket_part_attachment_history', 'needs': ['ticket_part_id', 'ticket_id'], 'implied_by': None},
        {'table': 'ticket_contact_history', 'needs': ['ticket_id', 'id'], 'implied_by': None},
        {'table': 'ticket_link_history', 'needs': ['ticket_id', 'id', 'category'], 'implied_by': None},
        {'table': 'ticket_state', 'needs': ['id', 'category'], 'implied_by': None},
        {'table': 'ticket_type_history', 'needs': ['id', 'name'], 'implied_by': None},
        {'table': 'ticket_type_attribute_history', 'needs': ['id', 'name', 'data_type'], 'implied_by': None},
        {'table': 'data_attribute', 'needs': ['name', 'model', 'data_type'], 'implied_by': None},
    ]) %}{% endif %}
    {%- if (connector, vendor) == ('airbyte', 'intercom') %}{% do return([
        {'table': 'conversations', 'needs': ['id', 'created_at', 'updated_at', 'state', 'source', 'statistics'],
            'implied_by': None, 'stream': None, 'parent': None, 'updated_at': 'updated_at', 'deleted': None,
            'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': ['source', 'contacts',
            'conversation_rating', 'sla_applied', 'statistics', 'tags', 'custom_attributes', 'ai_agent'], 'spellings':
            [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'conversation_parts', 'needs': ['id', 'conversation_id', 'created_at', 'part_type', 'author', 'body'],
            'implied_by': None, 'stream': 'parts', 'parent': 'conversation_id', 'updated_at': 'updated_at', 'deleted':
            None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': ['author', 'assigned_to',
            'attachments'], 'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [],
            'overlaps': None},
        {'table': 'tickets', 'needs': ['id', 'created_at', 'updated_at', 'category', 'ticket_state', 'ticket_parts'],
            'implied_by': None, 'stream': None, 'parent': None, 'updated_at': 'updated_at', 'deleted': None,
            'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': ['contacts', 'ticket_attributes',
            'ticket_parts', 'ticket_type', 'linked_objects'], 'spellings': [], 'flattened': None, 'embedded': {'stream':
            'parts', 'path': 'ticket_parts.ticket_parts', 'updated_at': 'updated_at::epoch_seconds', 'id': 'id',
            'id_prefix': 'ticket'}, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'contacts', 'needs': ['id'], 'implied_by': None, 'stream': None, 'parent': None, 'updated_at':
            'updated_at', 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested':
            ['companies', 'custom_attributes'], 'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [],
            'noted': [], 'overlaps': None},
        {'table': 'companies', 'needs': ['id'], 'implied_by': None, 'stream': None, 'parent': None, 'updated_at':
            'updated_at', 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested':
            ['custom_attributes'], 'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [],
            'overlaps': None},
        {'table': 'admins', 'needs': ['id'], 'implied_by': None, 'stream': None, 'parent': None, 'updated_at': None,
            'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': [], 'spellings': [],
            'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'teams', 'needs': ['id'], 'implied_by': None, 'stream': None, 'parent': None, 'updated_at': None,
            'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': [], 'spellings': [],
            'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'tags', 'needs': ['id'], 'implied_by': None, 'stream': None, 'parent': None, 'updated_at': None,
            'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': [], 'spellings': [],
            'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
    ]) %}{% endif %}
    {%- if (connector, vendor) == ('fivetran', 'jsm') %}{% do return([
        {'table': 'issue', 'needs': ['id', 'key', 'project', 'status', 'created', 'updated'], 'implied_by': None},
        {'table': 'comment', 'needs': ['id', 'issue_id', 'author_id', 'created', 'is_public'], 'implied_by': None},
        {'table': 'issue_field_history', 'needs': ['issue_id', 'field_id', 'time', 'value'], 'implied_by': None},
        {'table': 'project', 'needs': ['id', 'key', 'project_type_key'], 'implied_by': None},
        {'table': 'status', 'needs': ['id', 'name', 'status_category_id'], 'implied_by': None},
        {'table': 'field', 'needs': ['id', 'name'], 'implied_by': None},
        {'table': 'issue_multiselect_history', 'needs': ['issue_id', 'field_id', 'time'], 'implied_by': None},
        {'table': 'issue_property', 'needs': ['issue_id', 'key', 'value'], 'implied_by': None},
        {'table': 'issue_link', 'needs': ['issue_id', 'related_issue_id', 'relationship'], 'implied_by': None},
        {'table': 'sla', 'needs': ['issue_id', 'sla_id', 'start_time', 'is_ongoing_cycle', 'breached'], 'implied_by':
            None},
        {'table': 'user', 'needs': ['id'], 'implied_by': None},
        {'table': 'user_group', 'needs': ['user_id', 'group_name'], 'implied_by': None},
        {'table': 'project_role_actor', 'needs': ['id', 'project_role_id'], 'implied_by': None},
        {'table': 'priority', 'needs': ['id', 'name'], 'implied_by': None},
        {'table': 'issue_type', 'needs': ['id', 'name'], 'implied_by': None},
        {'table': 'team', 'needs': ['id', 'name'], 'implied_by': None},
        {'table': 'organization', 'needs': ['id', 'name'], 'implied_by': None},
        {'table': 'field_option', 'needs': ['id', 'name'], 'implied_by': None},
        {'table': 'request_type', 'needs': ['id', 'name'], 'implied_by': None},
        {'table': 'project_role', 'needs': ['id', 'name'], 'implied_by': None},
    ]) %}{% endif %}
    {%- if (connector, vendor) == ('airbyte', 'jsm') %}{% do return([
        {'table': 'issues', 'needs': ['id', 'key', 'fields', 'changelog', 'updated'], 'implied_by': None, 'stream':
            None, 'parent': None, 'updated_at': 'updated', 'deleted': None, 'only_rows': None, 'shares_ids': False,
            'other_streams': {}, 'nested': ['fields', 'changelog', 'properties'], 'spellings': [], 'flattened': None,
            'embedded': {'stream': 'changelogs', 'path': 'changelog.histories', 'updated_at': 'created::timestamp',
            'id': 'id', 'id_prefix': None}, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'issue_comments', 'needs': ['id', 'issueid', 'author', 'created', 'jsdpublic'], 'implied_by': None,
            'stream': 'comments', 'parent': 'issueid', 'updated_at': 'updated', 'deleted': None, 'only_rows': None,
            'shares_ids': False, 'other_streams': {}, 'nested': ['author', 'body', 'visibility'], 'spellings':
            ['jsdPublic'], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'issue_changelogs', 'needs': ['id', 'issueid', 'created', 'items'], 'implied_by': None, 'stream':
            'changelogs', 'parent': 'issueid', 'updated_at': 'created', 'deleted': None, 'only_rows': None,
            'shares_ids': False, 'other_streams': {}, 'nested': ['author', 'items'], 'spellings': [], 'flattened': None,
            'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'issue_properties', 'needs': ['issueid', 'key', 'value'], 'implied_by': None, 'stream': 'channels',
            'parent': None, 'updated_at': None, 'deleted': None, 'only_rows': ['key', 'request.channel.type'],
            'shares_ids': True, 'other_streams': {'rating_comments': 'service-request-feedback-comment'}, 'nested':
            ['value'], 'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps':
            None},
        {'table': 'issue_fields', 'needs': ['id', 'name', 'schema'], 'implied_by': None, 'stream': 'fields', 'parent':
            None, 'updated_at': None, 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {},
            'nested': ['schema'], 'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [],
            'overlaps': None},
        {'table': 'workflow_statuses', 'needs': ['id', 'name'], 'implied_by': None, 'stream': 'statuses', 'parent':
            None, 'updated_at': None, 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {},
            'nested': ['statuscategory'], 'spellings': ['statusCategory', 'untranslatedName'], 'flattened': None,
            'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
    ]) %}{% endif %}
    {%- if (connector, vendor) == ('fivetran', 'planhat') %}{% do return([
        {'table': 'company', 'needs': ['id', 'name'], 'implied_by': None},
        {'table': 'company_domain', 'needs': ['company_id', 'domain'], 'implied_by': None},
        {'table': 'users', 'needs': ['id', 'first_name'], 'implied_by': None},
    ]) %}{% endif %}
    {%- if (connector, vendor) == ('airbyte', 'planhat') %}{% do return([
        {'table': 'companies', 'needs': ['_id', 'name'], 'implied_by': None, 'stream': None, 'parent': None,
            'updated_at': 'updatedat', 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {},
            'nested': ['domains', 'custom'], 'spellings': ['sourceId', 'externalId', 'renewalDate',
            'renewalDaysFromNow', 'orgPath'], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [],
            'overlaps': None},
        {'table': 'users', 'needs': ['_id', 'firstname'], 'implied_by': None, 'stream': None, 'parent': None,
            'updated_at': None, 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested':
            [], 'spellings': ['firstName', 'lastName'], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [],
            'overlaps': None},
        {'table': 'licenses', 'needs': ['_id', 'companyid'], 'implied_by': None, 'stream': None, 'parent': None,
            'updated_at': None, 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested':
            [], 'spellings': ['companyId', 'renewalDate', 'renewalDaysFromNow'], 'flattened': 'custom', 'embedded':
            None, 'tracked': [], 'noted': [], 'overlaps': None},
    ]) %}{% endif %}
    {%- if (connector, vendor) == ('fivetran', 'salesforce') %}{% do return([
        {'table': 'account', 'needs': ['id', 'name'], 'implied_by': None, 'stream': 'accounts', 'parent': None,
            'updated_at': 'last_modified_date', 'deleted': ['is_deleted', 'true'], 'only_rows': None, 'shares_ids':
            False, 'other_streams': {}, 'nested': [], 'spellings': ['Id', 'IsDeleted', 'Name', 'Website',
            'LastModifiedDate', 'ParentId', 'OwnerId', 'MasterRecordId', 'CurrencyIsoCode'], 'flattened': None,
            'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'user', 'needs': ['id', 'name', 'user_type'], 'implied_by': None, 'stream': 'users', 'parent': None,
            'updated_at': 'last_modified_date', 'deleted': ['is_deleted', 'true'], 'only_rows': ['user_type', '%ar%'],
            'shares_ids': False, 'other_streams': {}, 'nested': [], 'spellings': ['Id', 'Name', 'Email'], 'flattened':
            None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
    ]) %}{% endif %}
    {%- if (connector, vendor) == ('airbyte', 'salesforce') %}{% do return([
        {'table': 'account', 'needs': ['id', 'name', 'isdeleted'], 'implied_by': None, 'stream': 'accounts', 'parent':
            None, 'updated_at': 'lastmodifieddate', 'deleted': ['isdeleted', 'true'], 'only_rows': None, 'shares_ids':
            False, 'other_streams': {}, 'nested': [], 'spellings': ['Id', 'IsDeleted', 'Name', 'Website',
            'LastModifiedDate', 'ParentId', 'OwnerId', 'MasterRecordId', 'CurrencyIsoCode'], 'flattened': None,
            'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'user', 'needs': ['id', 'name', 'usertype'], 'implied_by': None, 'stream': 'users', 'parent': None,
            'updated_at': 'lastmodifieddate', 'deleted': ['isdeleted', 'true'], 'only_rows': ['usertype', '%ar%'],
            'shares_ids': False, 'other_streams': {}, 'nested': [], 'spellings': ['Id', 'Name', 'Email'], 'flattened':
            None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
    ]) %}{% endif %}
    {%- if (connector, vendor) == ('fivetran', 'sfdc') %}{% do return([
        {'table': 'case', 'needs': ['id', 'status', 'created_date', 'last_modified_date', 'is_deleted'], 'implied_by':
            None, 'stream': 'cases', 'parent': None, 'updated_at': 'last_modified_date', 'deleted': ['is_deleted',
            'true'], 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': [], 'spellings': ['Id',
            'IsDeleted', 'CaseNumber', 'Subject', 'Description', 'Status', 'Priority', 'Origin', 'Type', 'IsClosed',
            'ClosedDate', 'IsEscalated', 'OwnerId', 'AccountId', 'ContactId', 'ContactEmail', 'SuppliedEmail',
            'CreatedDate', 'CreatedById', 'LastModifiedById', 'LastModifiedDate', 'MasterRecordId', 'ParentId',
            'RecordTypeId', 'BusinessHoursId', 'IsStopped', 'StopStartDate', 'SlaExitDate'], 'flattened': None,
            'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'user', 'needs': ['id', 'user_type'], 'implied_by': None, 'stream': 'users', 'parent': None,
            'updated_at': 'last_modified_date', 'deleted': ['is_deleted', 'true'], 'only_rows': None, 'shares_ids':
            False, 'other_streams': {}, 'nested': [], 'spellings': ['Id', 'Name', 'Email', 'UserType', 'IsActive',
            'LastModifiedDate', 'ContactId', 'ProfileId'], 'flattened': None, 'embedded': None, 'tracked': [], 'noted':
            [], 'overlaps': None},
        {'table': 'case_history', 'needs': ['id', 'field', 'old_value', 'new_value', 'created_date', 'case_id'],
            'implied_by': None, 'stream': 'case_history', 'parent': 'case_id', 'updated_at': 'created_date', 'deleted':
            ['is_deleted', 'true'], 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': [],
            'spellings': ['Id', 'Field', 'DataType', 'OldValue', 'NewValue', 'CreatedById', 'CreatedDate', 'CaseId'],
            'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'case_comment', 'needs': ['id', 'is_published', 'created_by_id', 'created_date', 'parent_id'],
            'implied_by': None, 'stream': 'case_comments', 'parent': 'parent_id', 'updated_at': 'last_modified_date',
            'deleted': ['is_deleted', 'true'], 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested':
            [], 'spellings': ['Id', 'IsDeleted', 'IsPublished', 'CommentBody', 'CreatedById', 'CreatedDate',
            'LastModifiedDate', 'ParentId'], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [],
            'overlaps': None},
        {'table': 'email_message', 'needs': ['id', 'incoming', 'status', 'created_by_id', 'created_date', 'parent_id'],
            'implied_by': ['case', 'origin', 'email'], 'stream': 'email_messages', 'parent': 'parent_id', 'updated_at':
            'last_modified_date', 'deleted': ['is_deleted', 'true'], 'only_rows': ['parent_id', '500%'], 'shares_ids':
            False, 'other_streams': {}, 'nested': [], 'spellings': ['Id', 'IsDeleted', 'Incoming', 'Status',
            'MessageDate', 'TextBody', 'HtmlBody', 'FromAddress', 'ToAddress', 'CcAddress', 'BccAddress', 'CreatedById',
            'CreatedDate', 'LastModifiedDate', 'ParentId', 'AutomationType', 'IsBounced'], 'flattened': None,
            'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'case_milestone', 'needs': ['id', 'milestone_type_id', 'start_date', 'target_date', 'case_id'],
            'implied_by': None, 'stream': 'case_milestones', 'parent': 'case_id', 'updated_at': 'last_modified_date',
            'deleted': ['is_deleted', 'true'], 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested':
            [], 'spellings': ['Id', 'IsDeleted', 'MilestoneTypeId', 'StartDate', 'TargetDate', 'CompletionDate',
            'IsCompleted', 'IsViolated', 'TargetResponseInMins', 'LastModifiedDate', 'CaseId', 'ElapsedTimeInMins',
            'BusinessHoursId'], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'milestone_type', 'needs': ['id', 'name'], 'implied_by': None, 'stream': 'milestone_types', 'parent':
            None, 'updated_at': 'last_modified_date', 'deleted': ['is_deleted', 'true'], 'only_rows': None,
            'shares_ids': False, 'other_streams': {}, 'nested': [], 'spellings': ['Id', 'Name'], 'flattened': None,
            'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'topic_assignment', 'needs': ['id', 'topic_id', 'entity_id'], 'implied_by': None, 'stream':
            'topic_assignments', 'parent': 'entity_id', 'updated_at': 'created_date', 'deleted': ['is_deleted', 'true'],
            'only_rows': ['entity_id', '500%'], 'shares_ids': False, 'other_streams': {}, 'nested': [], 'spellings':
            ['Id', 'IsDeleted', 'TopicId', 'CreatedById', 'CreatedDate', 'EntityId'], 'flattened': None, 'embedded':
            None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'topic', 'needs': ['id', 'name'], 'implied_by': None, 'stream': 'topics', 'parent': None,
            'updated_at': 'last_modified_date', 'deleted': ['is_deleted', 'true'], 'only_rows': None, 'shares_ids':
            False, 'other_streams': {}, 'nested': [], 'spellings': ['Id', 'Name'], 'flattened': None, 'embedded': None,
            'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'contact', 'needs': ['id'], 'implied_by': None, 'stream': 'contacts', 'parent': None, 'updated_at':
            'last_modified_date', 'deleted': ['is_deleted', 'true'], 'only_rows': None, 'shares_ids': False,
            'other_streams': {}, 'nested': [], 'spellings': ['Id', 'IsDeleted', 'Name', 'Email', 'AccountId',
            'LastModifiedDate', 'MasterRecordId'], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [],
            'overlaps': None},
        {'table': 'account', 'needs': ['id', 'name'], 'implied_by': None, 'stream': 'accounts', 'parent': None,
            'updated_at': 'last_modified_date', 'deleted': ['is_deleted', 'true'], 'only_rows': None, 'shares_ids':
            False, 'other_streams': {}, 'nested': [], 'spellings': ['Id', 'IsDeleted', 'Name', 'Website',
            'LastModifiedDate', 'MasterRecordId'], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [],
            'overlaps': None},
        {'table': 'group', 'needs': ['id', 'type'], 'implied_by': None, 'stream': 'queues', 'parent': None,
            'updated_at': 'last_modified_date', 'deleted': ['is_deleted', 'true'], 'only_rows': ['type', 'queue'],
            'shares_ids': False, 'other_streams': {}, 'nested': [], 'spellings': ['Id', 'Name'], 'flattened': None,
            'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'case_status', 'needs': ['id', 'is_closed'], 'implied_by': None, 'stream': 'case_statuses', 'parent':
            None, 'updated_at': 'last_modified_date', 'deleted': ['is_deleted', 'true'], 'only_rows': None,
            'shares_ids': False, 'other_streams': {}, 'nested': [], 'spellings': ['Id', 'ApiName', 'MasterLabel',
            'IsClosed', 'IsDefault'], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps':
            None},
        {'table': 'record_type', 'needs': ['id', 'name', 'sobject_type'], 'implied_by': None, 'stream': 'record_types',
            'parent': None, 'updated_at': 'last_modified_date', 'deleted': ['is_deleted', 'true'], 'only_rows':
            ['sobject_type', 'case'], 'shares_ids': False, 'other_streams': {}, 'nested': [], 'spellings': ['Id',
            'Name'], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'business_hours', 'needs': ['id', 'time_zone_sid_key', 'is_default'], 'implied_by': None, 'stream':
            'business_hours', 'parent': None, 'updated_at': 'last_modified_date', 'deleted': ['is_deleted', 'true'],
            'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': [], 'spellings': ['Id', 'Name',
            'IsDefault', 'TimeZoneSidKey', 'MondayStartTime', 'MondayEndTime', 'TuesdayStartTime', 'TuesdayEndTime',
            'WednesdayStartTime', 'WednesdayEndTime', 'ThursdayStartTime', 'ThursdayEndTime', 'FridayStartTime',
            'FridayEndTime', 'SaturdayStartTime', 'SaturdayEndTime', 'SundayStartTime', 'SundayEndTime'], 'flattened':
            None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'holiday', 'needs': ['id', 'name'], 'implied_by': None, 'stream': 'holidays', 'parent': None,
            'updated_at': 'last_modified_date', 'deleted': ['is_deleted', 'true'], 'only_rows': None, 'shares_ids':
            False, 'other_streams': {}, 'nested': [], 'spellings': ['Id', 'Name', 'ActivityDate', 'IsAllDay',
            'StartTimeInMinutes', 'EndTimeInMinutes', 'IsRecurrence', 'RecurrenceType', 'RecurrenceStartDate',
            'RecurrenceEndDateOnly', 'RecurrenceInterval', 'RecurrenceDayOfMonth', 'RecurrenceDayOfWeekMask',
            'RecurrenceInstance', 'RecurrenceMonthOfYear', 'CreatedDate'], 'flattened': None, 'embedded': None,
            'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'profile', 'needs': ['id', 'name'], 'implied_by': None, 'stream': 'profiles', 'parent': None,
            'updated_at': 'last_modified_date', 'deleted': ['is_deleted', 'true'], 'only_rows': None, 'shares_ids':
            False, 'other_streams': {}, 'nested': [], 'spellings': ['Id', 'Name'], 'flattened': None, 'embedded': None,
            'tracked': [], 'noted': [], 'overlaps': None},
    ]) %}{% endif %}
    {%- if (connector, vendor) == ('airbyte', 'sfdc') %}{% do return([
        {'table': 'case', 'needs': ['id', 'status', 'createddate', 'lastmodifieddate', 'isdeleted'], 'implied_by': None,
            'stream': 'cases', 'parent': None, 'updated_at': 'lastmodifieddate', 'deleted': ['isdeleted', 'true'],
            'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': [], 'spellings': ['Id', 'IsDeleted',
            'CaseNumber', 'Subject', 'Description', 'Status', 'Priority', 'Origin', 'Type', 'IsClosed', 'ClosedDate',
            'IsEscalated', 'OwnerId', 'AccountId', 'ContactId', 'ContactEmail', 'SuppliedEmail', 'CreatedDate',
            'CreatedById', 'LastModifiedById', 'LastModifiedDate', 'MasterRecordId', 'ParentId', 'RecordTypeId',
            'BusinessHoursId', 'IsStopped', 'StopStartDate', 'SlaExitDate'], 'flattened': None, 'embedded': None,
            'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'user', 'needs': ['id', 'usertype'], 'implied_by': None, 'stream': 'users', 'parent': None,
            'updated_at': 'lastmodifieddate', 'deleted': ['isdeleted', 'true'], 'only_rows': None, 'shares_ids': False,
            'other_streams': {}, 'nested': [], 'spellings': ['Id', 'Name', 'Email', 'UserType', 'IsActive',
            'LastModifiedDate', 'ContactId', 'ProfileId'], 'flattened': None, 'embedded': None, 'tracked': [], 'noted':
            [], 'overlaps': None},
        {'table': 'casehistory', 'needs': ['id', 'field', 'oldvalue', 'newvalue', 'createddate', 'caseid'],
            'implied_by': None, 'stream': 'case_history', 'parent': 'caseid', 'updated_at': 'createddate', 'deleted':
            ['isdeleted', 'true'], 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': [],
            'spellings': ['Id', 'Field', 'DataType', 'OldValue', 'NewValue', 'CreatedById', 'CreatedDate', 'CaseId'],
            'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'casecomment', 'needs': ['id', 'ispublished', 'createdbyid', 'createddate', 'parentid'], 'implied_by':
            None, 'stream': 'case_comments', 'parent': 'parentid', 'updated_at': 'lastmodifieddate', 'deleted':
            ['isdeleted', 'true'], 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': [],
            'spellings': ['Id', 'IsDeleted', 'IsPublished', 'CommentBody', 'CreatedById', 'CreatedDate',
            'LastModifiedDate', 'ParentId'], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [],
            'overlaps': None},
        {'table': 'emailmessage', 'needs': ['id', 'incoming', 'status', 'createdbyid', 'createddate', 'parentid'],
            'implied_by': ['case', 'origin', 'email'], 'stream': 'email_messages', 'parent': 'parentid', 'updated_at':
            'lastmodifieddate', 'deleted': ['isdeleted', 'true'], 'only_rows': ['parentid', '500%'], 'shares_ids':
            False, 'other_streams': {}, 'nested': [], 'spellings': ['Id', 'IsDeleted', 'Incoming', 'Status',
            'MessageDate', 'TextBody', 'HtmlBody', 'FromAddress', 'ToAddress', 'CcAddress', 'BccAddress', 'CreatedById',
            'CreatedDate', 'LastModifiedDate', 'ParentId', 'AutomationType', 'IsBounced'], 'flattened': None,
            'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'casemilestone', 'needs': ['id', 'milestonetypeid', 'startdate', 'targetdate', 'caseid'],
            'implied_by': None, 'stream': 'case_milestones', 'parent': 'caseid', 'updated_at': 'lastmodifieddate',
            'deleted': ['isdeleted', 'true'], 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': [],
            'spellings': ['Id', 'IsDeleted', 'MilestoneTypeId', 'StartDate', 'TargetDate', 'CompletionDate',
            'IsCompleted', 'IsViolated', 'TargetResponseInMins', 'LastModifiedDate', 'CaseId', 'ElapsedTimeInMins',
            'BusinessHoursId'], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'milestonetype', 'needs': ['id', 'name'], 'implied_by': None, 'stream': 'milestone_types', 'parent':
            None, 'updated_at': 'lastmodifieddate', 'deleted': ['isdeleted', 'true'], 'only_rows': None, 'shares_ids':
            False, 'other_streams': {}, 'nested': [], 'spellings': ['Id', 'Name'], 'flattened': None, 'embedded': None,
            'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'topicassignment', 'needs': ['id', 'topicid', 'entityid'], 'implied_by': None, 'stream':
            'topic_assignments', 'parent': 'entityid', 'updated_at': 'createddate', 'deleted': ['isdeleted', 'true'],
            'only_rows': ['entityid', '500%'], 'shares_ids': False, 'other_streams': {}, 'nested': [], 'spellings':
            ['Id', 'IsDeleted', 'TopicId', 'CreatedById', 'CreatedDate', 'EntityId'], 'flattened': None, 'embedded':
            None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'topic', 'needs': ['id', 'name'], 'implied_by': None, 'stream': 'topics', 'parent': None,
            'updated_at': 'lastmodifieddate', 'deleted': ['isdeleted', 'true'], 'only_rows': None, 'shares_ids': False,
            'other_streams': {}, 'nested': [], 'spellings': ['Id', 'Name'], 'flattened': None, 'embedded': None,
            'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'contact', 'needs': ['id'], 'implied_by': None, 'stream': 'contacts', 'parent': None, 'updated_at':
            'lastmodifieddate', 'deleted': ['isdeleted', 'true'], 'only_rows': None, 'shares_ids': False,
            'other_streams': {}, 'nested': [], 'spellings': ['Id', 'IsDeleted', 'Name', 'Email', 'AccountId',
            'LastModifiedDate', 'MasterRecordId'], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [],
            'overlaps': None},
        {'table': 'account', 'needs': ['id', 'name'], 'implied_by': None, 'stream': 'accounts', 'parent': None,
            'updated_at': 'lastmodifieddate', 'deleted': ['isdeleted', 'true'], 'only_rows': None, 'shares_ids': False,
            'other_streams': {}, 'nested': [], 'spellings': ['Id', 'IsDeleted', 'Name', 'Website', 'LastModifiedDate',
            'MasterRecordId'], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'group', 'needs': ['id', 'type'], 'implied_by': None, 'stream': 'queues', 'parent': None,
            'updated_at': 'lastmodifieddate', 'deleted': ['isdeleted', 'true'], 'only_rows': ['type', 'queue'],
            'shares_ids': False, 'other_streams': {}, 'nested': [], 'spellings': ['Id', 'Name'], 'flattened': None,
            'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'casestatus', 'needs': ['id', 'isclosed'], 'implied_by': None, 'stream': 'case_statuses', 'parent':
            None, 'updated_at': 'lastmodifieddate', 'deleted': ['isdeleted', 'true'], 'only_rows': None, 'shares_ids':
            False, 'other_streams': {}, 'nested': [], 'spellings': ['Id', 'ApiName', 'MasterLabel', 'IsClosed',
            'IsDefault'], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'recordtype', 'needs': ['id', 'name', 'sobjecttype'], 'implied_by': None, 'stream': 'record_types',
            'parent': None, 'updated_at': 'lastmodifieddate', 'deleted': ['isdeleted', 'true'], 'only_rows':
            ['sobjecttype', 'case'], 'shares_ids': False, 'other_streams': {}, 'nested': [], 'spellings': ['Id',
            'Name'], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'businesshours', 'needs': ['id', 'timezonesidkey', 'isdefault'], 'implied_by': None, 'stream':
            'business_hours', 'parent': None, 'updated_at': 'lastmodifieddate', 'deleted': ['isdeleted', 'true'],
            'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': [], 'spellings': ['Id', 'Name',
            'IsDefault', 'TimeZoneSidKey', 'MondayStartTime', 'MondayEndTime', 'TuesdayStartTime', 'TuesdayEndTime',
            'WednesdayStartTime', 'WednesdayEndTime', 'ThursdayStartTime', 'ThursdayEndTime', 'FridayStartTime',
            'FridayEndTime', 'SaturdayStartTime', 'SaturdayEndTime', 'SundayStartTime', 'SundayEndTime'], 'flattened':
            None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'holiday', 'needs': ['id', 'name'], 'implied_by': None, 'stream': 'holidays', 'parent': None,
            'updated_at': 'lastmodifieddate', 'deleted': ['isdeleted', 'true'], 'only_rows': None, 'shares_ids': False,
            'other_streams': {}, 'nested': [], 'spellings': ['Id', 'Name', 'ActivityDate', 'IsAllDay',
            'StartTimeInMinutes', 'EndTimeInMinutes', 'IsRecurrence', 'RecurrenceType', 'RecurrenceStartDate',
            'RecurrenceEndDateOnly', 'RecurrenceInterval', 'RecurrenceDayOfMonth', 'RecurrenceDayOfWeekMask',
            'RecurrenceInstance', 'RecurrenceMonthOfYear', 'CreatedDate'], 'flattened': None, 'embedded': None,
            'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'profile', 'needs': ['id', 'name'], 'implied_by': None, 'stream': 'profiles', 'parent': None,
            'updated_at': 'lastmodifieddate', 'deleted': ['isdeleted', 'true'], 'only_rows': None, 'shares_ids': False,
            'other_streams': {}, 'nested': [], 'spellings': ['Id', 'Name'], 'flattened': None, 'embedded': None,
            'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'describe', 'needs': ['name', 'fields'], 'implied_by': None, 'stream': None, 'parent': None,
            'updated_at': None, 'deleted': None, 'only_rows': ['name', 'case'], 'shares_ids': False, 'other_streams':
            {}, 'nested': ['fields'], 'spellings': [], 'flattened': None, 'embedded': {'stream': 'case_fields', 'path':
            'fields', 'updated_at': 'updated_at::timestamp', 'id': 'name', 'id_prefix': None}, 'tracked': [], 'noted':
            [], 'overlaps': None},
    ]) %}{% endif %}
    {%- if (connector, vendor) == ('fivetran', 'zendesk') %}{% do return([
        {'table': 'ticket', 'needs': ['id', 'created_at', 'updated_at', 'status'], 'implied_by': None},
        {'table': 'ticket_comment', 'needs': ['id', 'ticket_id', 'created', 'public', 'user_id'], 'implied_by': None},
        {'table': 'ticket_field_history', 'needs': ['ticket_id', 'field_name', 'updated', 'value'], 'implied_by': None},
        {'table': 'user', 'needs': ['id', 'role'], 'implied_by': None},
        {'table': 'organization', 'needs': ['id'], 'implied_by': None},
        {'table': 'domain_name', 'needs': ['organization_id', 'domain_name'], 'implied_by': None},
        {'table': 'group', 'needs': ['id'], 'implied_by': None},
        {'table': 'ticket_tag', 'needs': ['ticket_id', 'tag'], 'implied_by': None},
        {'table': 'schedule', 'needs': ['id', 'start_time', 'end_time', 'time_zone'], 'implied_by': None},
        {'table': 'schedule_holiday', 'needs': ['schedule_id', 'start_date', 'end_date'], 'implied_by': None},
        {'table': 'ticket_schedule', 'needs': ['ticket_id', 'schedule_id', 'created_at'], 'implied_by': None},
        {'table': 'ticket_tag_history', 'needs': ['ticket_id', 'tag', 'updated', 'tagged'], 'implied_by': None},
        {'table': 'ticket_chat', 'needs': ['chat_id', 'ticket_id'], 'implied_by': None},
        {'table': 'ticket_chat_event', 'needs': ['chat_id', 'created_at', 'type', 'actor_id'], 'implied_by': None},
        {'table': 'ticket_custom_field', 'needs': ['id', 'title', 'type'], 'implied_by': None},
        {'table': 'ticket_field_option', 'needs': ['value', 'ticket_custom_field_id', 'name'], 'implied_by': None},
        {'table': 'ticket_custom_status', 'needs': ['id', 'agent_label', 'default'], 'implied_by': None},
        {'table': 'brand', 'needs': ['id', 'name'], 'implied_by': None},
        {'table': 'ticket_form_history', 'needs': ['id', 'name', 'updated_at'], 'implied_by': None},
        {'table': 'satisfaction_rating', 'needs': ['id', 'ticket_id', 'score'], 'implied_by': None},
        {'table': 'ticket_csat_survey', 'needs': ['survey_response_id', 'ticket_id'], 'implied_by': None},
        {'table': 'csat_survey_answer', 'needs': ['survey_response_id', 'question_id', 'type'], 'implied_by': None},
        {'table': 'csat_survey_question', 'needs': ['question_id', 'survey_id', 'survey_version'], 'implied_by': None},
        {'table': 'csat_survey_rating_option', 'needs': ['question_id', 'survey_id', 'survey_version', 'rating'],
            'implied_by': None},
        {'table': 'csat_survey_closed_ended_option', 'needs': ['option_id', 'survey_id', 'survey_version'],
            'implied_by': None},
        {'table': 'ticket_sla_policy', 'needs': ['ticket_id', 'sla_policy_id', 'policy_applied_at'], 'implied_by':
            None},
        {'table': 'sla_policy_history', 'needs': ['id', 'title', 'updated_at'], 'implied_by': None},
        {'table': 'sla_policy_metric_history', 'needs': ['sla_policy_id', 'sla_policy_updated_at', 'metric', 'priority',
            'target', 'business_hours'], 'implied_by': None},
        {'table': 'audit_log', 'needs': ['id', 'created_at', 'source_id', 'source_type', 'change_description'],
            'implied_by': None},
    ]) %}{% endif %}
    {%- if (connector, vendor) == ('airbyte', 'zendesk') %}{% do return([
        {'table': 'tickets', 'needs': ['id', 'created_at', 'updated_at', 'status', 'generated_timestamp'], 'implied_by':
            None, 'stream': None, 'parent': None, 'updated_at': 'generated_timestamp', 'deleted': ['status', 'deleted'],
            'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': ['via', 'tags', 'custom_fields',
            'satisfaction_rating'], 'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [],
            'overlaps': None},
        {'table': 'ticket_audits', 'needs': ['id', 'ticket_id', 'created_at', 'author_id', 'events'], 'implied_by':
            None, 'stream': None, 'parent': 'ticket_id', 'updated_at': None, 'deleted': None, 'only_rows': None,
            'shares_ids': False, 'other_streams': {}, 'nested': ['via', 'events'], 'spellings': [], 'flattened': None,
            'embedded': None, 'tracked': [], 'noted': [], 'overlaps': 'ticket_audits_per_ticket'},
        {'table': 'ticket_audits_per_ticket', 'needs': ['id', 'ticket_id', 'created_at', 'author_id', 'events'],
            'implied_by': None, 'stream': 'ticket_audits', 'parent': 'ticket_id', 'updated_at': None, 'deleted': None,
            'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': ['via', 'events'], 'spellings': [],
            'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': 'ticket_audits'},
        {'table': 'ticket_events', 'needs': ['id', 'ticket_id', 'timestamp', 'child_events'], 'implied_by': None,
            'stream': None, 'parent': 'ticket_id', 'updated_at': None, 'deleted': None, 'only_rows': None, 'shares_ids':
            False, 'other_streams': {}, 'nested': ['child_events'], 'spellings': [], 'flattened': None, 'embedded':
            None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'deleted_tickets', 'needs': ['id', 'deleted_at'], 'implied_by': None, 'stream': None, 'parent': None,
            'updated_at': None, 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested':
            [], 'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'users', 'needs': ['id', 'role'], 'implied_by': None, 'stream': None, 'parent': None, 'updated_at':
            'updated_at', 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested':
            ['user_fields'], 'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [],
            'overlaps': None},
        {'table': 'ticket_comments', 'needs': ['id', 'ticket_id', 'created_at', 'author_id', 'public'], 'implied_by':
            None, 'stream': None, 'parent': 'ticket_id', 'updated_at': None, 'deleted': None, 'only_rows': None,
            'shares_ids': False, 'other_streams': {}, 'nested': ['via'], 'spellings': [], 'flattened': None, 'embedded':
            None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'ticket_metrics', 'needs': ['ticket_id'], 'implied_by': None, 'stream': None, 'parent': 'ticket_id',
            'updated_at': 'updated_at', 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {},
            'nested': ['reply_time_in_minutes', 'reply_time_in_seconds', 'first_resolution_time_in_minutes',
            'full_resolution_time_in_minutes', 'agent_wait_time_in_minutes', 'on_hold_time_in_minutes'], 'spellings':
            [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'ticket_metric_events', 'needs': ['id', 'ticket_id', 'metric', 'type', 'time'], 'implied_by': None,
            'stream': None, 'parent': 'ticket_id', 'updated_at': None, 'deleted': ['deleted', 'true'], 'only_rows':
            None, 'shares_ids': False, 'other_streams': {}, 'nested': ['sla', 'group_sla', 'status'], 'spellings': [],
            'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'organizations', 'needs': ['id'], 'implied_by': None, 'stream': None, 'parent': None, 'updated_at':
            'updated_at', 'deleted': ['deleted_at', '_%'], 'only_rows': None, 'shares_ids': False, 'other_streams': {},
            'nested': ['domain_names', 'organization_fields'], 'spellings': [], 'flattened': None, 'embedded': None,
            'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'groups', 'needs': ['id'], 'implied_by': None, 'stream': None, 'parent': None, 'updated_at':
            'updated_at', 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': [],
            'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'brands', 'needs': ['id', 'name'], 'implied_by': None, 'stream': None, 'parent': None, 'updated_at':
            'updated_at', 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {}, 'nested': [],
            'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'ticket_forms', 'needs': ['id', 'name'], 'implied_by': None, 'stream': None, 'parent': None,
            'updated_at': 'updated_at', 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {},
            'nested': [], 'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted': [], 'overlaps':
            None},
        {'table': 'satisfaction_ratings', 'needs': ['id', 'ticket_id', 'score'], 'implied_by': None, 'stream': None,
            'parent': 'ticket_id', 'updated_at': 'updated_at', 'deleted': None, 'only_rows': None, 'shares_ids': False,
            'other_streams': {}, 'nested': [], 'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [],
            'noted': [], 'overlaps': None},
        {'table': 'ticket_fields', 'needs': ['id', 'type'], 'implied_by': None, 'stream': None, 'parent': None,
            'updated_at': 'updated_at', 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams': {},
            'nested': ['custom_field_options', 'custom_statuses'], 'spellings': [], 'flattened': None, 'embedded':
            {'stream': 'custom_statuses', 'path': 'custom_statuses', 'updated_at': 'updated_at::timestamp', 'id': 'id',
            'id_prefix': None}, 'tracked': [], 'noted': [], 'overlaps': None},
        {'table': 'schedules', 'needs': ['id', 'time_zone', 'intervals'], 'implied_by': None, 'stream': None, 'parent':
            None, 'updated_at': 'updated_at', 'deleted': None, 'only_rows': None, 'shares_ids': False, 'other_streams':
            {}, 'nested': ['intervals'], 'spellings': [], 'flattened': None, 'embedded': None, 'tracked': [], 'noted':
            [], 'overlaps': None},
    ]) %}{% endif %}
{% endmacro %}
