{{ lookup_rows('teams', ref('stg_helpscout__teams'), ['team_id']) }}
union all
{{ lookup_rows('inboxes', '(' ~ helpscout_mailboxes() ~ ')', ['mailbox_id', 'name']) }}
{% for end in ['ticket_id', 'survivor_id'] %}
union all
{{ lookup_rows('linked', ref('stg_helpscout__merges'), [
    'ticket_id', 'survivor_id', 'merged_at', 'actor_id', 'is_inferred', '_loaded_at',
], ticket=end) }}
{% endfor %}
{% for end in ['ticket_id', 'parent_id'] %}
union all
{{ lookup_rows('linked', ref('base_helpscout__moved_threads'), ['record_id', '_seq'], ticket=end) }}
{% endfor %}
