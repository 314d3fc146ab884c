from datetime import date

import pytest

from ticket_assets.accounts.account_file import FileAccount, read_accounts
from ticket_assets.accounts.salesforce_ids import long_id
from ticket_assets.errors import InputError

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
        '"Account Name","Account ID","Website","Owner","ARR","Renewal Date"\n'
        '"Acme, Inc.","001A0000006Vm9r","acme.example","x","USD 12,000.50","Jan 31, 2027"\n'
        '"Acme, Inc.","001A0000006Vm9r","acme.test","x","",""\n\n\n'
        '"All Accounts"\n"Copyright (c) 2000-2026 salesforce.com, inc. All rights reserved."\n"Our Company"\n',
    ],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(read, text):
    assert read(text) == [ACME]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("customer,site\nAcme,acme.example", "no header row with the columns account_id, name"),
        (HEADER + "A1,Acme,,,02/03/2027", "row 2: renewal_date '02/03/2027' could be day-first or month-first"),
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


def test_only_a_short_salesforce_account_id_is_lengthened():
    assert [long_id(text) for text in ("001A0000006Vm9r", "001a0000006vm9r", "customer-0000042")] == [
        "001A0000006Vm9rIAC",
        "001a0000006vm9rAAA",
        "customer-0000042",
    ]
