-- Synthetic Zendesk tables in Fivetran's shape: two years of tickets, one in twenty of them still unresolved.
create schema zendesk;
create temp macro synced() as timestamp '2026-11-30';

create temp table story as
select
    n as id,
    timestamp '2024-11-01' + to_seconds(n * 63072000 // getvariable('tickets')) as opened_at,
    200 + (hash(n, 'requester') % (getvariable('tickets') // 5 + 1))::bigint as requester_id,
    1 + (hash(n, 'agent') % 150)::bigint as agent_id,
    ['low', 'normal', 'high', 'urgent'][1 + (hash(n, 'priority') % 4)::int] as priority,
    case when hash(n, 'end') % 20 = 0 then (hash(n, 'stuck') % 4)::int else 5 end as last_step
from range(1, getvariable('tickets') + 1) as numbers (n);

create temp table step as
select
    story.*,
    steps.*,
    opened_at + to_seconds(step * 40000 + sign(step) * (hash(id, step) % 39000)::bigint) as happened_at,
    case when is_customer then requester_id else agent_id end as user_id
from story
inner join (values
    (0, 'new', true, true), (1, 'pending', false, true), (2, 'open', true, true), (3, 'hold', false, false),
    (4, 'solved', false, true), (5, 'closed', false, null)
) as steps (step, status, is_customer, is_public) on step <= last_step
order by id, step;

create table zendesk.ticket as
select
    id, opened_at as created_at, happened_at as updated_at, status, priority, requester_id,
    case when step > 0 then agent_id end as assignee_id, 1 + id % 6 as group_id,
    1 + requester_id // 10 as organization_id, 'Order ' || id || ' is late' as subject, 'incident' as type,
    'web' as via_channel, synced() as _fivetran_synced
from step
where step = last_step;

create table zendesk.ticket_comment as
select
    id * 10 + step as id, id as ticket_id, happened_at as created, is_public as public, user_id,
    'About order ' || md5(id || ' ' || step) || case when id % 9 = 0 then ', write to pat@shop.example' else '' end
        as body,
    synced() as _fivetran_synced
from step
where is_public is not null;

create table zendesk.ticket_field_history as
select
    id as ticket_id, change.name as field_name, change.value, happened_at as updated, user_id,
    synced() as _fivetran_synced
from (
    select *, unnest([
        {name: 'status', value: status},
        {name: 'priority', value: case when step = 0 then priority end},
        {name: 'group_id', value: case when step = 0 then (1 + id % 6)::text end},
        {name: 'assignee_id', value: case when step = 1 then agent_id::text end},
        {name: 'sla_policy', value: case when step = 0 then 'Everyone' end},
        {name: 'first_reply_time', value: case when step = 0 then '{"minutes":300,"in_business_hours":true}' end},
        {name: 'next_reply_time', value: case when step = 2 then '{"minutes":600,"in_business_hours":true}' end},
        {name: 'agent_work_time', value: case when step + id % 2 = 0 then '{"minutes":900,"in_business_hours":true}' end}
    ]) as change
    from step
)
where change.value is not null;

create table zendesk."user" as
select
    n as id, 'Person ' || n as name, 'person' || n || '@company' || n // 10 || '.example' as email,
    case when n < 200 then 'agent' else 'end-user' end as role, true as active, 1 + n // 10 as organization_id,
    synced() as _fivetran_synced
from range(1, getvariable('tickets') // 5 + 201) as numbers (n);

create table zendesk.organization as
select distinct organization_id as id, 'Company ' || organization_id as name, _fivetran_synced from zendesk."user";

create table zendesk.ticket_tag as
select id as ticket_id, 'topic_' || id % 30 as tag, synced() as _fivetran_synced from story;

create table zendesk.ticket_schedule as
select id as ticket_id, 1 + id % 3 as schedule_id, opened_at as created_at, synced() as _fivetran_synced from story;

create table zendesk.schedule as
select
    id, time_zone, time_zone as name, weekday * 1440 + 480 as start_time, weekday * 1440 + 1080 as end_time,
    synced() as _fivetran_synced
from (values (1, 'Berlin'), (2, 'Pacific Time (US & Canada)'), (3, 'Auckland')) as zones (id, time_zone)
cross join range(1, 6) as weekdays (weekday);
