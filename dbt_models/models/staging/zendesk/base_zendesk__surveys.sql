-- Each answer to a survey's question of satisfaction, by ticket, with its place on that question's scale, and the
-- first free text and the first chosen option of the same response.
with answers as (
    select * from {{ ref('base_zendesk__survey_answers') }}
    where {{ in_batch('ticket_id') }}
),

surveys as (
    {{ raw_records('zendesk', 'surveys', {'questions': 'questions::json'}) }}
),

questions as (
    {{ parse_json('(' ~ json_elements('surveys', 'questions', 'question') ~ ')', 'question', {
        'question_id': 'id',
        'choices': 'options::json',
    }) }}
),

-- A response that is read by itself holds its questions' options. In the list, only the survey does.
rated as (
    select
        answers.source_name,
        answers.ticket_id,
        answers.record_id,
        answers.answer_index,
        answers.rating,
        answers.points,
        answers.category,
        answers.rates_satisfaction,
        answers.remark,
        answers.chosen_id,
        coalesce(answers.choices, questions.choices) as choices
    from answers
    left join questions
        on
            answers.source_name = questions.source_name
            and answers.survey_key = questions.record_id
            and answers.question_id = questions.question_id
),

scales as (
    {{ parse_json('(' ~ json_elements('rated', 'choices', 'choice', outer=true) ~ ')', 'choice', {
        'option_points': 'rating::float',
        'option_id': 'id',
        'option_label': 'label.value',
    }) }}
),

placed as (
    select
        source_name,
        ticket_id,
        record_id,
        answer_index,
        rating,
        category,
        rates_satisfaction,
        max(remark) as remark,
        max(case when option_id = chosen_id then option_label end) as reason,
        {{ zendesk_survey_score('points', 'min(option_points)', 'max(option_points)') }} as score
    from scales
    group by source_name, ticket_id, record_id, answer_index, rating, category, rates_satisfaction, points
),

explained as (
    select
        *,
        {% for name in ['remark', 'reason'] %}
        first_value({{ name }}) over (
            partition by source_name, ticket_id, record_id
            order by case when {{ name }} is null then 2 else 1 end, answer_index
            rows between unbounded preceding and unbounded following
        ) as first_{{ name }}{{ ',' if not loop.last }}
        {% endfor %}
    from placed
)

select
    source_name,
    ticket_id,
    record_id,
    answer_index,
    rating,
    category,
    score,
    first_remark as remark,
    first_reason as reason
from explained
where rates_satisfaction
