{# The account id among a Freshdesk record's `custom_fields`. The query must join config.sources as `sources`. #}
{% macro freshdesk_account_id(alias) -%}
    coalesce(
        {{ json_text(json_member(alias ~ '.custom_fields', 'sources.account_id_field')) }},
        {{ json_text(json_member(alias ~ '.custom_fields', "('cf_' || sources.account_id_field)")) }}
    )
{%- endmacro %}


{# Whether a status is the stock one that Freddy's tickets have, Assigned to AI Agent. #}
{% macro freshdesk_is_with_ai_agent(status) -%}
    ({{ status }} = '9000')
{%- endmacro %}


{# Whether a conversation is the note that a merge leaves on the survivor. It goes on with the loser's number. #}
{% macro freshdesk_is_survivors_note(alias) -%}
    ({{ alias }}.body like 'Merged from ticket %' and not {{ alias }}.is_from_outside)
{%- endmacro %}


{# What the ids of products, e-mail configs and forms stand for. `list_name` is the column that each name fills. #}
{% macro freshdesk_names() %}
    {%- for list_name, stream, path in [
        ('brand', 'products', 'name'), ('mailbox', 'email_configs', 'name'), ('form', 'ticket_forms', 'title'),
    ] %}
    {{ 'union all' if not loop.first }}
    select source_name, {{ as_type("'" ~ list_name ~ "'", 'text') }} as list_name, record_id, name
    from ({{ raw_records('freshdesk', stream, {'name': path}) }}) as records
    {%- endfor %}
{% endmacro %}
