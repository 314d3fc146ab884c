{#
    Filters erased people, and dropped bodies, out of what is read from a connector's tables. What we land ourselves is
    redacted before it is stored. Until someone is erased or bodies are dropped, none of this adds any SQL.
#}

{# The salt with which erased addresses are hashed. None unless a connector is read and someone has been erased. #}
{% macro erasure_salt() %}
    {%- set erasures = source('raw_state', 'erasures') %}
    {%- if not (execute and var('connected', [])) %}{% do return(none) %}{% endif %}
    {%- set rows = rows_of(erasures, 'select min(erased_key) from ' ~ erasures ~ " where kind = 'salt'") %}
    {%- do return(rows[0][0] if rows else none) %}
{% endmacro %}


{# The salted hash of an e-mail address. It must equal the one that Python's `Erasures` stores. #}
{% macro address_hash(salt, address) %}
    {%- do return(salted_hash("'" ~ salt ~ "'", address)) %}
{% endmacro %}


{# The same, with the salt as SQL. #}
{% macro salted_hash(salt, address) %}
    {%- do return('substring(' ~ text_hash(salt ~ ' || lower(trim(' ~ address ~ '))') ~ ', 1, 16)') %}
{% endmacro %}


{% macro is_erased_address(salt, address) -%}
    coalesce(
        case
            when {{ address }} like 'erased-%@%' then substring({{ address }}, 8, 16)
            else {{ address_hash(salt, address) }}
        end in (select erased_key from {{ source('raw_state', 'erasures') }} where kind = 'address'),
        false
    )
{%- endmacro %}


{# Whether a vendor's id is that of an erased `user`, a `ticket` of theirs, or a `body` or `subject` naming them. #}
{% macro is_erased(kind, id, source_name='source_name') -%}
    coalesce({{ pk(source_name, id) }} in (
        select {{ pk('source', 'erased_key') }} from {{ source('raw_state', 'erasures') }} where kind = '{{ kind }}'
    ), false)
{%- endmacro %}


{#
    Whether a column of a connector's row was found to name an erased person. `column` and `id` are SQL. The id of a
    `FreeText` that has `timed_by` ends in a space and that instant's second.
#}
{% macro is_erased_text(table, column, id) -%}
    {{ is_erased('text', "'" ~ table ~ " ' || " ~ column ~ " || ' ' || " ~ id) }}
{%- endmacro %}


{#
    What someone wrote on a ticket, in a `column` of a connector's `table` that does not itself hold both of their ids.
    `value` and `id` are SQL on a relation that has source_name, ticket_id and actor_id.
#}
{% macro redacted_body(value, table, column, id) %}
    {%- set salt = erasure_salt() %}
    {%- if var('drop_bodies', false) %}{% do return(as_type('null', 'text')) %}{% endif %}
    {%- if not salt %}{% do return(value) %}{% endif %}
    {%- set signs = [
        is_erased('ticket', 'ticket_id'), is_erased('user', 'actor_id'), is_erased_text(table, "'" ~ column ~ "'", id),
    ] %}
    {%- do return(erased_if(salt, signs | join(' or '), 'body', value)) %}
{% endmacro %}


{# A value as it is once erased where `condition` holds. `role` is address, name, subject or body. #}
{% macro erased_if(salt, condition, role, value) -%}
    case
    {%- if role == 'address' %}
        when ({{ condition }}) and {{ value }} like '%@%' and {{ value }} not like 'erased-%'
            then 'erased-' || {{ address_hash(salt, value) }} || '@'
                || {{ regex_replace('lower(trim(' ~ value ~ '))', '^.*@', "''") }}
    {%- elif role == 'body' %}
        when ({{ condition }}) and trim({{ value }}) <> '' then '[removed]'
    {%- else %}
        when {{ condition }} then {{ "'[removed]'" if role == 'subject' else 'null' }}
    {%- endif %}
        else {{ value }}
    end
{%- endmacro %}


{#
    A column of a Fivetran table, redacted if the vendor's `<vendor>_fivetran_personal_columns` macro lists it. For each
    table, that gives the columns that hold the `user` and `ticket` ids, and each personal column's role in `erased_if`.
    Tables that are rebuilt as the API's records need no entry: those are redacted as records.
#}
{% macro fivetran_redacted(connection, table, found, name, value) %}
    {%- set personal = fivetran_personal_columns_by_vendor().get(connection.vendor, {}).get(table) %}
    {%- set role = personal and personal.columns.get(name) %}
    {%- if role == 'body' and var('drop_bodies', false) %}{% do return(as_type('null', 'text')) %}{% endif %}
    {%- set salt = role and erasure_salt() %}
    {%- if not salt %}{% do return(value) %}{% endif %}
    {%- set signs = [] %}
    {%- for kind in ('ticket', 'user') if kind in personal %}
        {%- do signs.append(is_erased(kind, connector_value(found, personal[kind]), "'" ~ connection.name ~ "'")) %}
    {%- endfor %}
    {%- if role in ('subject', 'body') %}
        {%- do signs.append(is_erased(role, connector_value(found, 'id'), "'" ~ connection.name ~ "'")) %}
    {%- endif %}
    {%- for column, its_role in personal.columns.items() if its_role == 'address' %}
        {%- do signs.append(is_erased_address(salt, connector_value(found, column))) %}
    {%- endfor %}
    {%- do return(erased_if(salt, signs | join(' or '), role, value)) %}
{% endmacro %}


{#
    Redacts erased people from a staging family's union. It goes by the users and tickets that are already redacted, so
    it also covers rows that a connector first synced after the erasure.
#}
{% macro without_erased(family, union) %}
    {%- set roles = {
        'users': {'name': 'name', 'email': 'address'},
        'tickets': {'subject': 'subject', 'requester_email': 'address', 'csat_comment': 'body'},
        'conversations': {'body': 'body'},
        'accounts': {'owner': 'name', 'owner_email': 'address'},
        'companies': {'owner': 'name', 'owner_email': 'address'},
    }.get(family) %}
    {%- set salt = roles and erasure_salt() %}
    {%- set is_theirs = belongs_to_erased(salt, family) if roles and var('connected', []) %}
    {%- set changed = {} %}
    {%- for name, role in (roles or {}).items() %}
        {%- if role == 'body' and var('drop_bodies', false) %}
            {%- do changed.update({name: as_type('null', 'text')}) %}
        {%- elif salt %}
            {%- do changed.update({name: erased_if(salt, is_theirs, role, name)}) %}
        {%- endif %}
    {%- endfor %}
    {%- if not changed %}{% do return(union) %}{% endif %}
select
    {%- for name in contract_columns(family) %}
    {{ changed.get(name, name) }} as {{ name }}{{ ',' if not loop.last }}
    {%- endfor %}
from ({{ union }}) as unfiltered
{% endmacro %}


{% macro belongs_to_erased(salt, family) -%}
    {%- if family == 'users' %}
    {{ is_erased('user', 'user_id') }} or {{ is_erased_address(salt, 'email') }}
    {%- elif family in ('accounts', 'companies') %}
    {{ is_erased_address(salt, 'owner_email') }}
    {%- elif family == 'tickets' %}
    {{ is_erased('ticket', 'ticket_id') }}
    or {{ is_erased_user(salt, 'requester_id') }}
    or {{ is_erased_address(salt, 'requester_email') }}
    {%- else %}
    {{ is_on_erased_ticket(salt) }}
    or {{ is_erased_user(salt, 'actor_id') }}
    {%- endif %}
{%- endmacro %}


{% macro is_on_erased_ticket(salt) -%}
    coalesce({{ pk('source_name', 'ticket_id') }} in (
        select {{ pk('source_name', 'ticket_id') }} from {{ ref('stg_all__tickets') }}
        where subject = '[removed]' and ({{ belongs_to_erased(salt, 'tickets') }})
    ), false)
{%- endmacro %}


{% macro is_erased_user(salt, id) -%}
    coalesce({{ pk('source_name', id) }} in (
        select {{ pk('source_name', 'user_id') }} from {{ ref('stg_all__users') }}
        where name is null and ({{ belongs_to_erased(salt, 'users') }})
    ), false)
{%- endmacro %}
