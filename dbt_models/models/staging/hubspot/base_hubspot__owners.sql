with listed as (
    select source_name, record_id, is_deleted, payload, _loaded_at, _seq
    from ({{ raw_records('hubspot', 'owners', {'owner_id': 'id'}) }}) as records
    {% if connected('airbyte', 'hubspot') %}
    -- Airbyte has a table for deactivated owners, and may still hold their earlier row in the other.
    union all
    select source, id, is_deleted, payload, _loaded_at, _seq
    from {{ ref('base_airbyte__records') }}
    where vendor = 'hubspot' and stream = 'owners_archived'
    {% endif %}
),

owners as (
    select
        *,
        row_number() over (
            partition by source_name, record_id order by is_deleted, _loaded_at desc, is_archived desc
        ) as newest
    from ({{ parse_json('listed', 'payload', {
        'first_name': 'firstName',
        'last_name': 'lastName',
        'email': 'email',
        'active_user_id': 'userId',
        'any_user_id': 'userIdIncludingInactive',
        'is_archived': 'archived::boolean',
        'teams': 'teams::json',
    }) }}) as parsed
)

select
    source_name,
    record_id as owner_id,
    _seq,
    first_name,
    last_name,
    email,
    is_archived,
    teams,
    -- A user who was removed and added again can have two owners. Only the present one stands for the user.
    case
        when row_number() over (
            partition by source_name, coalesce(any_user_id, active_user_id)
            order by case when is_archived then 2 else 1 end, record_id desc
        ) = 1 then 'A-' || coalesce(any_user_id, active_user_id)
    end as actor_id
from owners
where newest = 1
