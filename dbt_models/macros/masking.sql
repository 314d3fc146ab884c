{#
    Masking is decided here: replaces secrets, e-mail addresses, IBANs, cards, national ids and phone numbers in free
    text with a label such as [email]. `contacts=false` leaves addresses and phone numbers, as custom fields need.
    Longer patterns go first, so that a shorter one does not match a part of them.

    Of two alternatives that can match at one place, write the longer first: POSIX takes the longest, and the others the
    first. tests/privacy/masking_examples.yml has what must be masked and what must stay.
#}
{% macro mask(expression, contacts=true) %}
    {#- Plain, no-break, figure, thin, narrow and ideographic spaces. #}
    {%- set spaces = ' \u00a0\u2007\u2009\u202f\u3000' %}
    {%- set dashes = '\u2010-\u2013-' %}
    {%- set steps = secret_masks()
        + (address_masks() if contacts else [])
        + iban_masks(spaces)
        + card_masks(spaces, dashes)
        + national_id_masks(spaces, dashes)
        + other_digit_masks(spaces, dashes, contacts)
        + (phone_masks(spaces, dashes) if contacts else []) %}
    {%- do return(
        'case when ' ~ may_match(expression, steps | map(attribute=0) | list)
        ~ ' then ' ~ regex_replace_each(expression, steps) ~ ' else ' ~ expression ~ ' end'
    ) %}
{% endmacro %}


{% macro secret_masks() %}
    {%- set b64 = '[A-Za-z0-9+/]' %}
    {%- set tokens = [
        'eyJ[A-Za-z0-9_.-]{17,}',
        '[Bb]earer [A-Za-z0-9_.~+/=-]{20,}',
        '[spr]k_(live|test)_[A-Za-z0-9]{10,}',
        '(gh[pousr]|github_pat)_[A-Za-z0-9_]{20,}',
        '(xox[abprs]|sk|pat|glpat)-[A-Za-z0-9_-]{20,}',
        'A[KS]IA[0-9A-Z]{16}',
        'AIza[A-Za-z0-9_-]{30,}',
    ] %}
    {#- Base64 has three ways to write the colon before the password, which tell it from "Basic troubleshooting". #}
    {%- do tokens.append(
        '[Bb]asic (' ~ b64 ~ '{4})+(O[g-v]|' ~ b64 ~ '[DTjz][o-r]|' ~ b64 ~ '{3}6(' ~ b64 ~ '{2}|\\b))'
        ~ b64 ~ '*={0,2}'
    ) %}
    {#- Only the headers of a key hold hyphens. One that is cut short ends where its base64 does. #}
    {%- set private_key = '-{5}BEGIN [A-Z ]*PRIVATE KEY( BLOCK)?-{5}'
        ~ '([^-]*(-[^-]+){0,8}-{5}END [A-Z ]+-{5}|[A-Za-z0-9+/=\\s]*)' %}
    {%- set parameters = '[Pp]assword|passwd|pwd|(client_)?secret|(access_|refresh_|auth_|api_)?token|api_?[Kk]ey' %}
    {%- do return([
        (private_key ~ '|\\b(' ~ tokens | join('|') ~ ')', "'[token]'"),
        ('://[^\\s/?#:@]*:[^\\s/?#]+@', "'://[token]@'"),
        ('([?&](' ~ parameters ~ ')=)[A-Za-z0-9_.~+/=%!*@-]+', "'\\1[token]'"),
    ]) %}
{% endmacro %}


{#
    An address is made of the letters of scripts that put spaces between words, so that Chinese, Japanese, Korean or
    Thai text that runs into it stays. Only its domain's first label may be in the first three.
#}
{% macro address_masks() %}
    {%- set letters = '\u00c0-\u0dff\u1e00-\u1eff' %}
    {%- set word = 'A-Za-z0-9_' ~ letters %}
    {%- set address = '[' ~ word ~ ".%+'-]+(@|\uff20|%(25)?40|&#x0*40;|&#0*64;|&commat;)"
        ~ '[' ~ word ~ '\u3041-\ud7a3-]+([.][' ~ word ~ '.-]+)?'
        ~ '[.](xn-{2}[a-z0-9]+|[A-Za-z]{2,}|[' ~ letters ~ ']{2,})' %}
    {#- An image such as logo@2x.png is hidden from that pattern by doubling its @ meanwhile. #}
    {%- set image = '([0-9][0-9.]*x([._-][A-Za-z0-9_-]+)?[.](png|jpe?g|gif|svg|webp|avif))\\b' %}
    {%- do return([('@' ~ image, "'@@\\1'"), (address, "'[email]'"), ('@@' ~ image, "'@\\1'")]) %}
{% endmacro %}


{# An IBAN is told by its country's length. #}
{% macro iban_masks(spaces) %}
    {%- set shapes = [] %}
    {%- for length, countries in {
        15: 'NO', 16: 'BE', 18: 'DK|FI|NL', 19: 'SI', 20: 'AT|EE|LT|LU', 21: 'CH|HR|LI|LV', 22: 'BG|DE|GB|IE|RS',
        23: 'AE|IL', 24: 'CZ|ES|RO|SA|SE|SK', 25: 'PT', 26: 'IS|TR', 27: 'FR|GR|IT|MC', 28: 'CY|HU|PL', 29: 'BR|UA',
        31: 'MT',
    }.items() %}
        {%- do shapes.append('(' ~ countries ~ ')[0-9]{2}([' ~ spaces ~ ']?[0-9A-Z]){' ~ (length - 4) ~ '}') %}
    {%- endfor %}
    {%- do return([('\\b(' ~ shapes | join('|') ~ ')\\b', "'[iban]'")]) %}
{% endmacro %}


{# A card is told by its first digits, its length and its groups. A pattern cannot test the check digit. #}
{% macro card_masks(spaces, dashes) %}
    {%- set space, gap = '[' ~ spaces ~ ']', '[.' ~ spaces ~ dashes ~ ']' %}
    {%- set most, amex, diners = '(2[2-7]|[3-6][0-9])[0-9]{2}', '3[47][0-9]{2}', '3(0[0-5]|[68][0-9])[0-9]' %}
    {%- set shapes = [
        most ~ '(' ~ gap ~ '[0-9]{4}){3}(' ~ gap ~ '[0-9]{3})?',
        most ~ '(' ~ space ~ '?[0-9]{4}){3}(' ~ space ~ '?[0-9]{3})?',
        '(' ~ amex ~ '|' ~ diners ~ ')' ~ gap ~ '[0-9]{6}' ~ gap ~ '[0-9]{4,5}',
        '(' ~ amex ~ '|' ~ diners ~ ')(' ~ gap ~ '[0-9]{4}){2}' ~ gap ~ '[0-9]{2,3}',
        amex ~ '(' ~ space ~ '?[0-9]){11}',
    ] %}
    {#- A mail program may wrap the line once. With more line breaks it is a list. #}
    {%- for before in range(3) %}
        {%- set groups = [gap ~ '[0-9]{4}'] * 3 %}
        {%- do shapes.append(most ~ (groups[:before] + [' ?\\r?\\n[0-9]{4}'] + groups[before + 1:]) | join) %}
    {%- endfor %}
    {#- A number field may come in floating-point notation. #}
    {%- do shapes.append('[2-6][.][0-9]{12,15}[eE][+]?1[45]') %}
    {#- Digits after a decimal point are no card, nor are 14 after a slash, which is how Zendesk's links end. #}
    {%- do return([
        ('(^[.]?|[^0-9A-Za-z.]|[^0-9][.])(' ~ shapes | join('|') ~ ')\\b', "'\\1[card]'"),
        ('(^|[^0-9A-Za-z./])' ~ diners ~ '[0-9]{10}\\b', "'\\1[card]'"),
    ]) %}
{% endmacro %}


{# Whether text is nothing but as many digits as a card has, and is no card because its Luhn check digit is wrong. #}
{% macro fails_card_check(expression) %}
    {%- set digits = 'lpad(' ~ expression ~ ", 19, '0')" %}
    {%- set doubled = 'translate(' ~ digits ~ ", '0123456789', '0246813579')" -%}
    case
        when length({{ expression }}) not in (14, 15, 16, 19) then false
        when {{ regex_replace(expression, '[0-9]', "''") }} <> '' then false
        else mod(
            {%- for place in range(1, 20) %}
            {{ '+ ' if not loop.first }}ascii(substring({{ loop.cycle(digits, doubled) }}, {{ place }}, 1)) - 48
            {%- endfor %},
            10
        ) <> 0
    end
{%- endmacro %}


{% macro national_id_masks(spaces, dashes) %}
    {%- set space, dash = '[' ~ spaces ~ ']', '[' ~ dashes ~ ']' %}
    {%- set birthday = '[0-9]{2}(0[1-9]|1[0-2])[0-3][0-9]' %}
    {%- set shapes = {
        'US': '[0-9]{3}(' ~ dash ~ '[0-9]{2}' ~ dash ~ '|' ~ space ~ '[0-9]{2}' ~ space ~ ')[0-9]{4}',
        'UK': '[A-CEGHJ-PR-TW-Z]{2}(' ~ space ~ '?[0-9]{2}){3}' ~ space ~ '?[A-D]',
        'Brazil': '[0-9]{3}[.][0-9]{3}[.][0-9]{3}-[0-9]{2}',
        'China': '[1-8][0-9]{5}(19|20)' ~ birthday ~ '[0-9]{3}[0-9Xx]',
        'South Korea': birthday ~ '-[1-8][0-9]{6}',
    } %}
    {%- do return([('\\b(' ~ shapes.values() | join('|') ~ ')\\b', "'[national id]'")]) %}
{% endmacro %}


{# A phone number has a plus sign, or some country's groups. Bare digits are more often an order's number. #}
{% macro phone_masks(spaces, dashes) %}
    {%- set space, gap = '[' ~ spaces ~ ']', '[.' ~ spaces ~ dashes ~ ']' %}
    {%- set national = {
        'North America': '[0-9]{3}' ~ gap ~ '[0-9]{3}' ~ gap ~ '[0-9]{4}',
        'France': '0[1-9]((' ~ space ~ '[0-9]{2}){4}|([.][0-9]{2}){4}|(-[0-9]{2}){4})',
        'UK, Germany': '0[0-9]{2,4}[/' ~ spaces ~ '][0-9]{3,4}' ~ space ~ '?[0-9]{3,4}',
        'East Asia, Australia': '(0[1-9]0?|1[3-9][0-9])([' ~ spaces ~ dashes ~ '][0-9]{4}){2}',
        'Russia': '8' ~ gap ~ '?[(]?[0-9]{3}[)]?' ~ gap ~ '?[0-9]{3}(' ~ gap ~ '[0-9]{2}){2}',
    } %}
    {%- set shapes = [
        '[+][1-9]([.()' ~ spaces ~ dashes ~ ']{0,2}[0-9]){7,14}',
        '[(][0-9]{3}[)]' ~ space ~ '?[0-9]{3}' ~ gap ~ '?[0-9]{4}',
        '\\b(' ~ national.values() | join('|') ~ ')\\b',
    ] %}
    {%- do return([(shapes | join('|'), "'[phone]'")]) %}
{% endmacro %}


{#
    Cards and phone numbers in Arabic-Indic, Persian, Devanagari and full-width digits. Those are no word characters to
    every warehouse, so a run of them is bounded by what stands beside it.
#}
{% macro other_digit_masks(spaces, dashes, contacts) %}
    {%- set digits = '\u0660-\u0669\u06f0-\u06f9\u0966-\u096f\uff10-\uff19' %}
    {%- set digit, gap = '[' ~ digits ~ ']', '[\u30fc\uff0d' ~ spaces ~ dashes ~ ']' %}
    {%- set two_to_six, zero = '[\u0662-\u0666\u06f2-\u06f6\u0968-\u096c\uff12-\uff16]', '[\u0660\u06f0\u0966\uff10]' %}
    {%- set start = '(^|[^' ~ digits ~ '])' %}
    {%- set card = two_to_six ~ '(' ~ gap ~ '?' ~ digit ~ '){13,18}' %}
    {%- set phone = '[+\uff0b]' ~ digit ~ '(' ~ gap ~ '?' ~ digit ~ '){7,14}'
        ~ '|' ~ zero ~ digit ~ '{1,3}' ~ gap ~ digit ~ '{3,4}' ~ gap ~ digit ~ '{4}' %}
    {%- do return(
        [(start ~ card, "'\\1[card]'")] + ([(start ~ '(' ~ phone ~ ')', "'\\1[phone]'")] if contacts else [])
    ) %}
{% endmacro %}
