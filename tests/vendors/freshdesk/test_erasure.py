from tests.privacy.test_raw import ADA, Desk


def test_erasure_takes_what_was_written_in_a_survey_and_leaves_the_rating(tmp_path):
    desk = Desk(tmp_path, "freshdesk")
    desk.land("contacts", {"id": 7, "email": ADA["email"]})
    answers = [{"question_id": "Q_1", "value": 4}, {"question_id": "Q_2", "value": "secret"}]
    desk.land("survey_responses", {"id": "r", "survey_id": "s", "ticket_id": 1, "user_id": "7", "answers": answers})
    assert desk.erase("--yes").status == 0
    assert [answer["value"] for answer in desk.payloads("survey_responses")[0]["answers"]] == [4, "[removed]"]


def test_dropping_bodies_takes_the_comments_of_both_kinds_of_rating(tmp_path):
    desk = Desk(tmp_path, "freshdesk", personal_data={"drop_bodies": True})
    answers = [{"value": value} for value in (4, "secret", ["secret"])]
    desk.land("survey_responses", {"id": "r", "survey_id": "s", "ticket_id": 1, "answers": answers})
    desk.land("satisfaction_ratings", {"id": 1, "ticket_id": 1, "feedback": "secret"})
    (response,), (rating,) = map(desk.payloads, ("survey_responses", "satisfaction_ratings"))
    assert "secret" not in str([response, rating])
    assert response["answers"][0]["value"] == 4
