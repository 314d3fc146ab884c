{#
    The columns of a unit test's input, as {name: type}. Only those that a tested model reads are listed, and the
    staging contract gives its own. A `flag` is a boolean that is never null. `like` names other inputs
    whose columns this one also has.
#}
{% macro input_columns(name) %}
    {%- set family = name.removeprefix('stg_all__') %}
    {%- if family != name and family in contract() %}{% do return(contract_columns(family)) %}{% endif %}
    {%- set inputs = {
        'bridge': {'flag': 'has_accounts infers_own_domains'},
        'checks': {'text': 'check_name severity', 'float': 'threshold'},
        'erasures': {'text': 'source kind erased_key'},
        'escalation_rules': {'text': 'source_name rule_name value'},
        'exclusions': {'text': 'source_name setting value', 'integer': 'rule_number condition_count'},
        'ignored_domains': {'text': 'domain'},
        'migrations': {'text': 'source_name replaced_name id_field id_prefix', 'timestamp': 'cutover_at'},
        'publication': {'integer': 'publication_id', 'timestamp': 'as_of'},
        'reporting': {'text': 'time_zone'},
        'run': {'timestamp': 'started_at as_of'},
        'sla_policies': {
            'text': 'source_name name',
            'integer': 'policy_number condition_count first_response_minutes next_response_minutes resolution_minutes',
            'flag': 'is_business_hours overrides_vendor',
        },
        'sla_policy_values': {'text': 'source_name setting value', 'integer': 'policy_number'},
        'source_lacks': {'text': 'source_name capability'},
        'source_options': {'text': 'source_name option_name value'},
        'sources': {'text': 'source_name vendor schedule_pk'},
        'themes': {'text': 'theme tag_name', 'integer': 'theme_number', 'flag': 'is_prefix'},
        'time_zones': {'text': 'time_zone'},
        'value_maps': {'text': 'source_name kind scope raw_value conformed'},

        'common_maps': {'text': 'kind raw_value conformed'},
        'zendesk_maps': {'like': 'common_maps'},

        'stg_all__unread_tickets': {'text': 'source_name ticket_id'},

        'int_account_decisions': {
            'text': 'source_name entity_type source_id decision customer_key reviewed_by',
            'timestamp': 'reviewed_at',
        },
        'int_account_entities': {
            'text': 'source_name entity_type source_id name account_external_id domains', 'flag': 'is_left_out',
        },
        'int_account_evidence': {
            'text': 'source_name entity_type source_id match_method customer_key evidence reviewed_by',
            'integer': 'tier_order',
            'timestamp': 'reviewed_at',
        },
        'int_account_ids': {'text': 'lookup_key account_key'},
        'int_account_records': {
            'text': 'account_key account_id origin name domains planhat_company_id arr_currency parent_id owner
                owner_email tier',
            'float': 'arr',
            'date': 'renewal_date',
        },
        'int_batch_schedules': {
            'text': 'ticket_pk schedule_pk', 'timestamp': 'valid_from valid_to', 'flag': 'is_configured',
        },
        'int_batch_tickets': {
            'like': 'int_ticket_states int_ticket_milestones',
            'text': 'first_agent_user_pk first_wait_team_pk',
            'integer': 'team_change_count',
            'timestamp': 'first_asked_at',
            'array': 'tags_raw',
        },
        'int_clock_terms': {
            'text': 'sla_pk ticket_pk source_name origin_source_name ticket_id clock_id basis metric metric_raw
                policy_name vendor_schedule_pk',
            'integer': 'policy_number target_minutes vendor_elapsed_minutes',
            'timestamp': 'started_at stopped_at vendor_due_at vendor_breached_at priority_lowered_at ticket_updated_at
                _loaded_at',
            'boolean': 'is_business_hours stands_still vendor_is_breached reported_breach has_impossible_time',
            'flag': 'names_accounts overrides_vendor is_countable',
        },
        'int_customer_clues': {'text': 'kind clue customer_key'},
        'int_customers': {
            'text': 'customer_key account_key planhat_company_id name arr_currency parent_key owner tier',
            'float': 'arr',
            'date': 'renewal_date',
        },
        'int_event_inputs': {
            'like': 'stg_all__conversations',
            'text': 'ticket_pk forerunner_pk speaks_as kind scope',
            'flag': 'is_opening stops_clock is_trashed is_inferred',
        },
        'int_events': {
            'text': 'event_pk ticket_pk forerunner_pk source_name event_type actor_user_pk actor_role speaks_as
                body_text from_value to_value from_conformed to_conformed from_unmapped_key to_unmapped_key',
            'integer': 'sequence',
            'timestamp': 'occurred_at _loaded_at',
            'flag': 'is_opening stops_clock is_trashed is_inferred',
        },
        'int_exclusions': {'text': 'ticket_pk', 'integer': 'rule_number'},
        'int_holders': {
            'text': 'ticket_pk member_pk event_type holder', 'timestamp': 'began_at ended_at', 'flag': 'is_recorded',
        },
        'int_mapped_values': {
            'text': 'value_key source_name kind raw_value scope alias conformed', 'flag': 'is_mapped',
        },
        'int_measure_batch': {'text': 'ticket_pk'},
        'int_merges': {
            'text': 'ticket_pk source_name ticket_id survivor_pk survivor_id actor_user_pk',
            'timestamp': 'merged_at _loaded_at',
            'flag': 'is_alias is_inferred keeps_loser',
        },
        'int_messages': {
            'text': 'event_pk ticket_pk speaks_as message_kind agent_user_pk',
            'integer': 'message_number',
            'timestamp': 'occurred_at',
            'flag': 'waits_for_customer starts_clock is_first_response',
        },
        'int_migrated_conversations': {'like': 'stg_all__conversations', 'text': 'heir_pk'},
        'int_migrated_sla_clocks': {
            'like': 'stg_all__sla_clocks', 'text': 'origin_source_name', 'flag': 'is_countable',
        },
        'int_migrated_sla_pauses': {'like': 'stg_all__sla_pauses'},
        'int_migrated_tickets': {'like': 'stg_all__tickets', 'text': 'origin_source_name'},
        'int_migration_moves': {'like': 'int_merges', 'flag': 'is_migration'},
        'int_migration_old_ids': {
            'text': 'ticket_pk source_name ticket_id replaced_name old_id bare_id',
            'timestamp': 'cutover_at',
        },
        'int_migration_stints': {
            'text': 'member_pk heir_pk successor_pk', 'timestamp': 'from_at until_at', 'flag': 'drops_messages',
        },
        'int_policy_clocks': {
            'text': 'ticket_pk clock_id metric policy_name',
            'integer': 'policy_number target_minutes',
            'timestamp': 'started_at stopped_at',
            'flag': 'names_accounts overrides_vendor is_business_hours',
        },
        'int_repeated_events': {'like': 'int_event_inputs', 'integer': 'copy_number'},
        'int_schedule_holidays': {
            'text': 'schedule_pk', 'timestamp': 'starts_at ends_at valid_from valid_to', 'flag': 'is_open is_unknown',
        },
        'int_schedule_windows': {
            'text': 'schedule_pk source_name time_zone', 'integer': 'start_minute end_minute default_rank',
            'timestamp': 'valid_from valid_to deleted_at added_at',
        },
        'int_sla_clocks': {'like': 'int_clock_terms', 'text': 'schedule_pk', 'timestamp': 'counted_to as_of'},
        'int_sla_pauses': {'text': 'sla_pk', 'integer': 'pause_number', 'timestamp': 'paused_at resumed_at'},
        'int_sla_timings': {'text': 'sla_pk', 'integer': 'elapsed_seconds', 'timestamp': 'due_at'},
        'int_status_durations': {'like': 'int_status_periods', 'integer': 'calendar_seconds business_seconds'},
        'int_status_periods': {
            'text': 'ticket_pk status_raw status_conformed',
            'integer': 'period_number',
            'timestamp': 'started_at ended_at',
            'flag': 'stops_clock is_trashed is_inferred is_assumed is_hole is_resolution is_reopen',
        },
        'int_stays': {
            'text': 'ticket_pk team_pk taking_team_pk',
            'integer': 'stay_number',
            'timestamp': 'started_at ended_at next_at',
        },
        'int_teams': {'text': 'team_pk source_name external_id name'},
        'int_ticket_accounts': {
            'text': 'ticket_pk customer_key account_key planhat_company_id match_method entity_type source_id evidence',
            'float': 'confidence',
        },
        'int_ticket_durations': {
            'text': 'ticket_pk schedule_pk response_schedule_pk',
            'integer': 'first_response_minutes_calendar first_response_minutes_business business_minute_aging
                total_resolution_minutes_calendar total_resolution_minutes_business requester_wait_minutes_calendar
                requester_wait_minutes_business agent_wait_minutes_calendar agent_wait_minutes_business
                on_hold_minutes_calendar on_hold_minutes_business',
        },
        'int_synced_sources': {'text': 'source_name', 'timestamp': 'read_from'},
        'int_ticket_escalations': {
            'text': 'ticket_pk rule_name evidence', 'timestamp': 'fired_at', 'boolean': 'has_fired',
            'flag': 'is_in_doubt',
        },
        'int_ticket_gaps': {
            'text': 'ticket_pk',
            'flag': 'has_unread_children has_misdated_reply has_misdated_status has_history_hole has_time_in_other',
        },
        'int_ticket_handling': {'text': 'ticket_pk handled_by', 'timestamp': 'handed_over_at'},
        'int_ticket_milestones': {
            'like': 'int_ticket_handling',
            'integer': 'agent_reply_count assignee_change_count reopen_count',
            'timestamp': 'response_clock_started_at first_response_at first_assigned_at resolved_at first_resolved_at
                closed_at',
            'flag': 'is_resolved messages_tell uses_vendor_response has_whole_history has_known_waits
                has_impossible_time',
        },
        'int_ticket_sla': {
            'text': 'sla_pk ticket_pk metric basis',
            'integer': 'target_minutes',
            'timestamp': 'started_at_utc stopped_at_utc breached_at_utc',
            'boolean': 'is_in_doubt is_breached',
            'flag': 'overrides_vendor',
        },
        'int_ticket_states': {
            'like': 'stg_all__tickets',
            'text': 'ticket_pk source_system origin_source_name status_conformed priority_conformed channel
                ticket_type',
            'flag': 'is_deleted is_internal is_spam is_trashed has_history has_messages has_unread_children
                is_holder_untracked',
        },
        'int_ticket_tags': {'text': 'ticket_pk source_name tag_id name'},
        'int_ticket_traits': {'text': 'ticket_pk setting value'},
        'int_ticket_xref': {'text': 'origin_pk source_name external_id disposition ticket_pk'},
        'int_users': {'like': 'stg_all__users', 'text': 'user_pk', 'flag': 'is_ai_agent'},
        'int_value_maps': {'like': 'value_maps', 'integer': 'precedence'},
        'int_waits': {'text': 'ticket_pk', 'integer': 'reply_number replies_before', 'timestamp': 'asked_at replied_at'},

        'stored_account_ancestors': {
            'text': 'customer_key ancestor_key ancestor_planhat_company_id', 'integer': 'generations',
        },
        'stored_account_decisions': {'like': 'int_account_decisions'},
        'stored_account_xref': {
            'like': 'int_account_evidence', 'text': 'account_key planhat_company_id', 'float': 'confidence',
            'flag': 'is_conflicting',
        },
        'stored_backlog_stays': {
            'text': 'source_name status_conformed priority_conformed channel team_pk',
            'integer': 'inferred created_day from_day to_day',
        },
        'stored_calendar': {
            'text': 'schedule_pk',
            'integer': 'utc_day start_second end_second open_before unknown_before',
            'flag': 'is_open is_unknown',
        },
        'stored_clock_terms': {'like': 'int_clock_terms'},
        'stored_coverage': {'text': 'time_zone', 'timestamp': 'unread_from unread_to'},
        'stored_customers': {'like': 'int_customers', 'text': 'parent_account_key top_account_key'},
        'stored_escalation_signs': {'like': 'int_ticket_escalations'},
        'stored_events': {
            'text': 'ticket_pk original_ticket_pk heir_pk source_name actor_user_pk message_kind speaks_as',
            'timestamp': 'occurred_at_utc',
            'flag': 'actor_is_agent is_first_response',
        },
        'stored_sla_clocks': {
            'text': 'source_name origin_source_name',
            'integer': 'policy_number target_minutes',
            'timestamp': 'due_at_utc',
        },
        'stored_stays': {'like': 'int_stays'},
        'stored_tags': {'text': 'source_name tag_id theme', 'integer': 'theme_number'},
        'stored_ticket_states': {'like': 'int_batch_tickets', 'text': 'heir_pk disposition', 'integer': 'moves_ago'},
        'stored_ticket_tags': {'like': 'int_ticket_tags'},
        'stored_tickets': {
            'like': 'int_ticket_durations',
            'text': 'source_name source_system account_pk planhat_company_id assignee_user_pk status_conformed
                account_match_method handled_by origin_source_name',
            'integer': 'reopen_count',
            'float': 'csat_score',
            'timestamp': 'created_at_utc first_response_at_utc resolved_at_utc',
            'boolean': 'is_one_touch is_escalated is_sla_breached sla_resolution_breached',
        },
    } %}
    {%- if name not in inputs %}
        {%- do exceptions.raise_compiler_error('Add ' ~ name ~ ' to unit_test_macros/input_columns.sql.') %}
    {%- endif %}
    {%- set columns = {'_from': 'integer', '_until': 'integer'} if name.startswith('stored_') else {} %}
    {%- for kind, names in inputs[name].items() %}
        {%- for word in names.split() %}
            {%- do columns.update(input_columns(word) if kind == 'like' else {word: kind}) %}
        {%- endfor %}
    {%- endfor %}
    {%- do return(columns) %}
{% endmacro %}
