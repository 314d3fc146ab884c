from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ticket_assets.accounts.account_file import FileAccount, read_accounts, unused_columns
from ticket_assets.errors import InputError
from ticket_assets.extract.salesforce_ids import long_id
from ticket_assets.extract.times import utc_now

ACME = FileAccount("001A0000006Vm9rIAC", "Acme, Inc.", ("acme.example", "acme.test"), None, 12000.5, date(2027, 1, 31))
HEADER = "account_id,name,domains,arr,renewal_date\n"


@pytest.fixture
def read(tmp_path):
    def from_text(text):
        (tmp_path / "accounts.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_accounts(tmp_path / "accounts.csv")

    return from_text


@pytest.mark.parametrize(
    "text",
    [
        HEADER + '001A0000006Vm9rIAC,"Acme, Inc.",acme.example;acme.test,12000.50,2027-01-31\n',
        HEADER + '001A0000006Vm9r,"Acme,\xa0Inc.",acme.example;acme.test,1.20005E+04,2027-01-31\nTotal,,,12000.5,\n',
        "\ufeffOur accounts\r\n\r\nACCOUNT_ID;Name;Domains;ARR;Renewal Date\r\n;;;;\r\n"
        ' 001A0000006Vm9r ;Acme, Inc.;"acme.test;acme.example";12.000,50 €;31.01.2027\r\n',
        "sep=\t\naccount_id\tname\tdomains\tarr\trenewal_date\n"
        '001A0000006Vm9r\tAcme, Inc.\tacme.example acme.test\t"$12,000.50"\t1/31/2027',
        "Account ID,Account Name,Email Domain,Website,ARR (USD),Next Renewal Date\n"
        '001A0000006Vm9r,"Acme, Inc.",acme.example,acme.test," $12,000.50 ",31-Jan-27\n',
        "Id,Name,Domains__c,Planhat ID,ARR_CAD__c,Renewal_Date__c\n"
        '001A0000006Vm9r,"Acme, Inc.",acme.example;acme.test,#N/A,$12000.5,1/31/27\n',
        "id,name,domains,ARR (last year),ARR,renewal\n"
        '"=""001A0000006Vm9r""","Acme, Inc.",acme.example;acme.test,9,12000.5 eur,2027/1/31 0:00\n',
        '"Account Name","Account ID","Website","Owner","ARR","Renewal Date"\n'
        '"Acme, Inc.","001A0000006Vm9r","acme.example","x","USD 12,000.50","Jan 31, 2027"\n'
        '"Acme, Inc.","001A0000006Vm9r","acme.test","x","",""\n\n\n'
        '"All Accounts"\n"Copyright (c) 2000-2026 salesforce.com, inc. All rights reserved."\n"Our Company"\n',
    ],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(read, text):
    assert [replace(account, arr_currency=None, owner=None) for account in read(text)] == [ACME]


@pytest.mark.parametrize(
    ("headings", "cells", "currency"),
    [
        ("ARR (CAD)", "$5", "CAD"),
        ("arr", "5 €", "EUR"),
        ("arr,Currency", "5,gbp", "GBP"),
        ("arr", "$5", None),
        ("arr", "5", None),
        ("arr,Currency", ",GBP", None),
    ],
)
def test_the_currency_is_known_only_where_the_file_leaves_no_doubt(read, headings, cells, currency):
    assert read(f"id,name,{headings}\nA1,Acme,{cells}\n")[0].arr_currency == currency


@pytest.mark.parametrize(
    ("headings", "parent"),
    [
        ("parent_id,owner,tier", "001A0000006Vm9rIAC"),
        ("Parent Account ID,Account Owner,Customer Tier", "001A0000006Vm9r"),
        ("Parent Account,CSM,Tier__c", "ACME"),
    ],
)
def test_parent_owner_and_tier_are_read_as_people_type_them(read, headings, parent):
    top, child = read(f"id,name,{headings}\n001A0000006Vm9r,Acme,000000000000000,-,N/A\nA2,EU,{parent},Ada Quill,1\n")
    assert (top.parent_id, top.owner, top.tier) == (None, None, None)
    assert (child.parent_id, child.owner, child.tier) == (top.account_id, "Ada Quill", "1")


def test_a_name_that_two_accounts_have_is_no_parent_of_theirs(read):
    assert read("id,name,parent\nA1,Acme,\nA2,Acme,\nA3,EU,Acme\n")[2].parent_id not in ("A1", "A2")


def test_of_rival_headings_the_plainest_is_used_and_the_others_are_named(read, tmp_path):
    (account,) = read("id,name,CSM,Account Owner,Parent Account,Parent Account ID,Region,\nA1,Acme,Cy,Ada,Big,A9,EU,\n")
    assert (account.owner, account.parent_id) == ("Ada", "A9")
    said = "These columns of accounts.csv were not used: 'CSM', 'Parent Account', 'Region'."
    assert unused_columns(tmp_path / "accounts.csv") == said
    read(HEADER)
    assert unused_columns(tmp_path / "accounts.csv") is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("customer,site\nAcme,acme.example", "no header row with the columns account_id, name"),
        (HEADER + "A1,Acme,,,02/03/2027", "row 2: renewal_date '02/03/2027' could be 2027-02-03 or 2027-03-02"),
        (HEADER + "A1,Acme,,,27-01-31", "row 2: renewal_date '27-01-31' could be 2027-01-31 or 2031-01-27"),
        (HEADER + "A1,Acme,,,Tue 2/3/2027", "could be 2027-02-03 or 2027-03-02"),
        (HEADER + "A1,Acme,,,2027-13-01", "not a whole date"),
        (HEADER + "A1,Acme,,,270131", "not a whole date"),
        (HEADER + "A1,Acme,,,46418", "formatted as a number"),
        (HEADER + "A1,Acme,,JPY 1000000,\nA2,Other,,USD 50000,", "row 3: arr mixes JPY and USD"),
        (HEADER + "A1,Acme,,$5,\nA2,Other,,5 €,", "row 3: arr mixes USD and EUR"),
        (HEADER + "A1,Acme,,$5,\nA2,Other,,CA$5,", "row 3: arr mixes USD and CAD"),
        ("id,name,ARR (USD)\nA1,Acme,£5", "row 2: arr mixes USD and GBP"),
        ("id,name,ARR,Currency\nA1,Acme,5,EUR\nA2,Other,5,usd", "row 3: arr mixes EUR and USD"),
        ("id,name,ARR ($M)\nA1,Acme,5", "may not hold whole amounts"),
        ("id,name,ARR (USD),ARR (EUR)\nA1,Acme,5,4", "two columns that both mean arr"),
        ("id,name,Planhat ID\nA1,Acme,5.12E+23", "rounded planhat_company_id"),
        ('id,name\n"1,234,567",Acme', "written account_id as the amount"),
        (HEADER + "#N/A,Acme", "row 2: account_id is empty"),
        (HEADER + "A1,Acme,,,March 2027", "row 2: .* not a whole date"),
        (HEADER + "A1,Acme,,12.000,", "row 2: arr '12.000' could be thousands or a fraction"),
        (HEADER + "A1,Acme,,lots,", "row 2: arr 'lots' is not an amount"),
        (HEADER + "A1,Acme\n,Nameless", "row 3: account_id is empty"),
        (HEADER + "A1,Acme\nA1,Other", "row 3: account A1 has a different name"),
        (HEADER + "A1,Acme,a.example,1,2027-01-01,extra", "row 2: it has more cells"),
        (HEADER + 'A1,"Acme\nA2,Other', "Check its quotes"),
        ((HEADER + "A1,Müller").encode("cp1252"), "Save it as 'CSV UTF-8'"),
    ],
)
def test_what_is_ambiguous_or_wrong_is_named(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_a_cell_that_says_unknown_is_null_and_full_width_digits_are_digits(read):
    one, other = read(HEADER + "A1,Acme,,n/a,#N/A\nA2,Other,,\uff11\uff12\uff0e\uff15,")
    assert (one.arr, one.renewal_date, other.arr) == (None, None, 12.5)


def test_an_accent_saved_as_a_separate_character_is_the_same_name(read):
    assert [account.name for account in read(HEADER + "A1,Mu\u0308ller\nA1,M\xfcller")] == ["M\xfcller"]


def test_an_accountants_dash_is_null_and_names_no_currency(read):
    accounts = read(HEADER + "A1,Acme,, $ -   ,\nA2,Other,,- €,\nA3,Third,,USD 5,\nA4,Fourth,,$6,\nA5,Fifth,,7,")
    assert [account.arr for account in accounts] == [None, None, 5, 6, 7]


def test_one_clear_date_settles_the_order_of_its_column(read):
    accounts = read(HEADER + "A1,Acme,,,02/03/2027\nA2,Other,,,31/01/2027\nA3,Third,,,2027-04-05")
    assert [account.renewal_date for account in accounts] == [date(2027, 3, 2), date(2027, 1, 31), date(2027, 4, 5)]


@given(
    st.lists(st.dates(date(2001, 1, 1), date(2045, 12, 31)), min_size=1, max_size=3),
    st.sampled_from(["%d/%m/%Y", "%m/%d/%Y", "%d/%m/%y", "%m/%d/%y", "%y-%m-%d", "%d.%m.%y", "%d-%b-%y", "%Y/%m/%d"]),
)
def test_a_column_of_dates_is_read_rightly_or_refused_as_ambiguous(tmp_path_factory, days, form):
    path = tmp_path_factory.getbasetemp() / "dates.csv"
    path.write_text("id,name,renewal\n" + "".join(f"{n},Acme,{day:{form}}\n" for n, day in enumerate(days)))
    try:
        outcome = [account.renewal_date for account in read_accounts(path)]
    except InputError as error:
        outcome = str(error)
    assert outcome == days or ("could be" in outcome and form not in ("%d-%b-%y", "%Y/%m/%d"))


def test_only_a_short_salesforce_account_id_is_lengthened():
    assert [long_id(text) for text in ("001A0000006Vm9r", "001a0000006vm9r", "customer-0000042")] == [
        "001A0000006Vm9rIAC",
        "001a0000006vm9rAAA",
        "customer-0000042",
    ]


def test_a_two_digit_year_is_last_unless_first_fits_the_column_as_well(read):
    year = utc_now().year + 1
    accounts = read(HEADER + f"A1,Acme,,,15/03/{year % 100}\nA2,Other,,,02/04/{year % 100}")
    assert [account.renewal_date for account in accounts] == [date(year, 3, 15), date(year, 4, 2)]
    with pytest.raises(InputError, match="could be"):
        read(HEADER + f"A1,Acme,,,{year % 100}/03/15")
