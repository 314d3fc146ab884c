-- Each ticket's rating: its latest survey answer, else the older kind that its history holds, else one saved apart.
with names as (
    select * from {{ ref('base_zendesk_fivetran__names') }}
),

responses as (
    {{ fivetran_rows('zendesk', 'ticket_csat_survey', {
        'response_id': 'survey_response_id',
        'ticket_id': 'ticket_id',
        'actor_id': 'responder_id',
        'survey_id': 'survey_id',
        'survey_version': 'survey_version',
    }, ticket='ticket_id') }}
),

answers as (
    select
        responses.source_name,
        responses.ticket_id,
        responses.response_id,
        responses.actor_id,
        responses.survey_id || '/' || responses.survey_version || '/' as survey_key,
        given.question_id,
        given.answer_type,
        given.rating,
        given.category,
        given.option_id,
        given.written
    from responses
    inner join ({{ fivetran_rows('zendesk', 'csat_survey_answer', {
        'response_id': 'survey_response_id',
        'question_id': 'question_id',
        'answer_type': 'type',
        'rating': 'rating',
        'category': 'rating_category',
        'option_id': 'selections_option_id',
        'written': 'value',
    }) }}) as given on responses.source_name = given.source_name and responses.response_id = given.response_id
    where not responses.is_deleted and not given.is_deleted
),

remarks as (
    select
        source_name,
        ticket_id,
        response_id,
        answer_type,
        survey_key || option_id as option_key,
        {{ redacted_body('written', 'csat_survey_answer', 'value', 'response_id') }} as written,
        row_number() over (partition by source_name, ticket_id, response_id, answer_type order by question_id) as place
    from answers
    where written <> '' or option_id is not null
),

scales as (
    select
        source_name,
        id,
        min({{ try_parse('name', 'float') }}) as lowest,
        max({{ try_parse('name', 'float') }}) as highest
    from names
    where list_name = 'scale'
    group by source_name, id
),

recorded as (
    select
        source_name,
        ticket_id,
        {% for field, alias in [
            ('score', 'verdict'), ('offer', 'offer'), ('comment', 'written'), ('reason_code', 'reason_code'),
        ] %}
        max(case when field_name = 'satisfaction_{{ field }}' then new_value end)
            as {{ alias }}{{ ',' if not loop.last }}
        {% endfor %}
    from {{ ref('base_zendesk_fivetran__history') }}
    where field_name like 'satisfaction%' and ended_at is null
    group by source_name, ticket_id
),

saved as (
    select
        source_name,
        ticket_id,
        rating_id,
        verdict,
        {{ redacted_body('written', 'satisfaction_rating', 'comment', 'rating_id') }} as written,
        nullif(reason, 'No reason provided') as reason,
        row_number() over (
            partition by source_name, ticket_id
            order by {{ zendesk_given_first('verdict') }}, length(rating_id) desc, rating_id desc
        ) as place
    from ({{ fivetran_rows('zendesk', 'satisfaction_rating', {
        'rating_id': 'id',
        'ticket_id': 'ticket_id',
        'actor_id': 'requester_id',
        'verdict': 'score',
        'written': 'comment',
        'reason': 'reason',
    }, ticket='ticket_id') }}) as listed
    where verdict is not null and not is_deleted
),

ratings as (
    select
        answers.source_name,
        answers.ticket_id,
        1 as precedence,
        answers.response_id,
        answers.question_id,
        answers.rating,
        answers.category,
        {{ zendesk_survey_score(try_parse('answers.rating', 'float'), 'scales.lowest', 'scales.highest') }} as score,
        comments.written as remark,
        reasons.name as reason
    from answers
    left join names as questions
        on
            answers.source_name = questions.source_name
            and answers.survey_key || answers.question_id = questions.id
            and questions.list_name = 'question'
    left join scales
        on answers.source_name = scales.source_name and answers.survey_key || answers.question_id = scales.id
    {% for alias, answer_type in [('comments', 'open_ended'), ('choices', 'closed_ended')] %}
    left join remarks as {{ alias }}
        on
            answers.source_name = {{ alias }}.source_name
            and answers.ticket_id = {{ alias }}.ticket_id
            and answers.response_id = {{ alias }}.response_id
            and {{ alias }}.answer_type = '{{ answer_type }}'
            and {{ alias }}.place = 1
    {% endfor %}
    left join names as reasons
        on
            choices.source_name = reasons.source_name
            and choices.option_key = reasons.id
            and reasons.list_name = 'reason'
    where answers.answer_type = 'rating_scale' and coalesce(questions.name, '') <> 'other'
    union all
    select
        recorded.source_name,
        recorded.ticket_id,
        2,
        '',
        '',
        coalesce(recorded.verdict, recorded.offer),
        recorded.verdict,
        {{ as_type('null', 'float') }},
        recorded.written,
        -- The history has only a code. These are the reasons that every account starts with.
        case
            when recorded.verdict like 'bad%' then coalesce(saved.reason, case recorded.reason_code
                when '5' then 'The issue took too long to resolve'
                when '6' then 'The issue was not resolved'
                when '7' then 'The agent' || chr(39) || 's knowledge is unsatisfactory'
                when '8' then 'The agent' || chr(39) || 's attitude is unsatisfactory'
                when '100' then 'Some other reason'
            end)
        end
    from recorded
    left join saved
        on recorded.source_name = saved.source_name and recorded.ticket_id = saved.ticket_id and saved.place = 1
    where coalesce(recorded.verdict, recorded.offer) is not null
    union all
    select source_name, ticket_id, 3, '', '', verdict, verdict, {{ as_type('null', 'float') }}, written, reason
    from saved
    where place = 1
)

{{ zendesk_chosen_ratings('ratings', 'precedence, response_id desc, question_id') }}
