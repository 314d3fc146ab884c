{% set by_landing = 'over (partition by source_name, record_id order by _seq)' %}

with survey_versions as (
    select
        *,
        -- An edit that left the survey's own time alone is undated.
        case
            when coalesce(source_updated_at > lag(source_updated_at) {{ by_landing }}, true) then source_updated_at
        end as edited_at
    from ({{ parse_json(
        '(' ~ raw_versions('freshdesk', 'csat_surveys') ~ ')', 'payload', {'questions': 'questions::json'}
    ) }}) as versions
),

surveys as (
    select
        source_name,
        record_id,
        _seq,
        questions,
        coalesce(edited_at, _loaded_at) as in_force_at,
        lead(edited_at) {{ by_landing }} as next_edited_at,
        lead(_seq) {{ by_landing }} as next_seq
    from survey_versions
),

questions as (
    {{ parse_json('(' ~ json_elements('surveys', 'questions', 'question') ~ ')', 'question', {
        'question_id': 'id',
        'purpose': 'question_identifier',
        'lowest': 'scale.min::integer',
        'highest': 'scale.max::integer',
        'first_point': 'ratings.0.value',
        'choices': 'choices::json',
    }) }}
),

-- A row for each choice, as last worded, or one for a question with none. With no scale either, it takes free text.
wordings as (
    select
        source_name,
        record_id,
        question_id,
        choice_value,
        choice_label,
        choice_value is null and lowest is null and first_point is null as is_free_text,
        row_number() over (
            partition by source_name, record_id, question_id, choice_value order by _seq desc, choice_index
        ) as newest
    from ({{ parse_json('(' ~ json_elements('questions', 'choices', 'choice', outer=true) ~ ')', 'choice', {
        'choice_value': 'value',
        'choice_label': 'label',
    }) }}) as offered
),

responses as (
    {{ raw_records('freshdesk', 'survey_responses', {
        'survey_id': 'survey_id',
        'answers': 'answers::json',
        'rated_at': 'created_at::timestamp',
    }, ticket='parent_id') }}
),

answers as (
    {{ parse_json('(' ~ json_elements('responses', 'answers', 'answer') ~ ')', 'answer', {
        'question_id': 'question_id',
        'rating': 'value::integer',
        'written': 'value',
        'first_chosen': 'value.0',
    }) }}
),

-- The free texts and the chosen options of each response, each kind numbered in the order of its answers.
words as (
    select
        answers.source_name,
        answers.record_id,
        wordings.is_free_text,
        case when wordings.is_free_text then answers.written else wordings.choice_label end as wording,
        row_number() over (
            partition by answers.source_name, answers.record_id, wordings.is_free_text order by answers.answer_index
        ) as place
    from answers
    inner join wordings
        on
            answers.source_name = wordings.source_name
            and answers.survey_id = wordings.record_id
            and answers.question_id = wordings.question_id
    where
        wordings.newest = 1
        and (
            (wordings.is_free_text and trim(answers.written) <> '')
            or coalesce(answers.first_chosen, answers.written) = wordings.choice_value
        )
),

explanations as (
    select
        source_name,
        record_id,
        max(case when is_free_text then wording end) as remark,
        max(case when not is_free_text then wording end) as reason
    from words
    where place = 1
    group by source_name, record_id
),

scales as (
    select
        answers.source_name, answers.parent_id, answers.record_id, answers.rated_at, answers.rating,
        questions.lowest, questions.highest,
        -- An answer came before an undated edit if it landed before that did.
        case
            when
                answers.rated_at >= questions.in_force_at
                and coalesce(answers.rated_at < questions.next_edited_at, answers._seq < questions.next_seq, true)
                then 1
            else 2
        end as preference
    from answers
    inner join questions
        on
            answers.source_name = questions.source_name
            and answers.survey_id = questions.record_id
            and answers.question_id = questions.question_id
    where upper(questions.purpose) = 'CSAT'
),

ratings as (
    -- The scale in force when the answer was made. Where that is unknown, the survey's versions must agree.
    select
        source_name, parent_id, record_id, rated_at, rating,
        case when min(lowest) = max(lowest) then min(lowest) end as lowest,
        case when min(highest) = max(highest) then min(highest) end as highest,
        {{ as_type('null', 'text') }} as feedback
    from (
        select *, min(preference) over (partition by source_name, record_id) as best from scales
    ) as preferred
    where preference = best
    group by source_name, parent_id, record_id, rated_at, rating
    union all
    select source_name, parent_id, record_id, rated_at, rating, null, null, feedback
    from ({{ raw_records('freshdesk', 'satisfaction_ratings', {
        'rating': 'ratings.default_question::integer',
        'feedback': 'feedback',
        'rated_at': 'created_at::timestamp',
    }, ticket='parent_id') }}) as records
),

ranked as (
    select
        *,
        row_number() over (
            partition by source_name, parent_id
            order by case when rated_at is null then 2 else 1 end, rated_at desc, record_id desc, rating
        ) as newest
    from ratings
    where rating is not null
)

select
    ranked.source_name,
    ranked.parent_id as ticket_id,
    rating,
    case
        when rating between lowest and highest
            then (rating - lowest) / {{ as_type('nullif(highest - lowest, 0)', 'float') }}
        -- The older scale runs -103, -102, -101, 100, 101, 102, 103.
        when abs(rating) between 100 and 103 then (sign(rating) * (abs(rating) - 100) + 3) / {{ as_type(6, 'float') }}
    end as score,
    nullif(trim(coalesce(explanations.remark, ranked.feedback)), '') as remark,
    explanations.reason
from ranked
left join explanations on ranked.source_name = explanations.source_name and ranked.record_id = explanations.record_id
where ranked.newest = 1
