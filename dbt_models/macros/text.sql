{# Applies [pattern, replacement] pairs in order. #}
{% macro regex_replace_each(expression, pairs) %}
    {%- set state = namespace(sql=expression) %}
    {%- for pattern, replacement in pairs %}
        {%- set state.sql = regex_replace(state.sql, pattern, replacement) %}
    {%- endfor %}
    {%- do return(state.sql) %}
{% endmacro %}


{% macro decode_entities(expression) %}
    {%- set state = namespace(sql=expression) %}
    {#- The ampersand comes last, so that "&amp;lt;" is decoded only once. #}
    {%- for character, names in [
        (32, ['nbsp', '#160']), (60, ['lt', '#60']), (62, ['gt', '#62']), (34, ['quot', '#34']),
        (39, ['#39', '#039', '#x27', 'apos']), (64, ['#64']), (43, ['#43']), (47, ['#x2F']),
        (8217, ['rsquo', '#8217']), (8216, ['lsquo']), (8220, ['ldquo']), (8221, ['rdquo']), (8211, ['ndash']),
        (8212, ['mdash']), (8230, ['hellip']), (8364, ['euro']), (163, ['pound']), (233, ['eacute']),
        (228, ['auml']), (246, ['ouml']), (252, ['uuml']), (223, ['szlig']), (38, ['#38', 'amp']),
    ] %}
        {#- Spark's `chr` stops at 255. #}
        {%- set written = ('chr(%d)' if character < 128 else "'%c'") % character %}
        {%- for name in names %}
            {%- set state.sql = 'replace(' ~ state.sql ~ ", '&" ~ name ~ ";', " ~ written ~ ')' %}
        {%- endfor %}
    {%- endfor %}
    {%- do return(state.sql) %}
{% endmacro %}


{% macro html_to_text(expression) %}
    {%- set stripped = regex_replace_each(expression, [
        ('(?i)<(style|script)[^>]*>[^<]*</(style|script)>|<!--[^>]*-->', "''"),
        ('\\s+', "' '"),
        ('(?i) ?(<br[^>]*>|</(p|div|li|tr|h[1-6]|blockquote|pre)>) ?', 'chr(10)'),
        ('(?i)</t[dh]>', "' '"),
        ('<[/!?]?[A-Za-z][^>]*>', "''"),
    ]) %}
    {%- do return(regex_replace(decode_entities(stripped), '^\\s+|\\s+$', "''")) %}
{% endmacro %}


{# The host of a domain, web address or e-mail address, in lower case and without `www.`. #}
{% macro domain_of(expression) %}
    {%- do return('nullif(' ~ regex_replace_each('lower(trim(' ~ expression ~ '))', [
        ('^[a-z]+://', "''"),
        ('^[^/]*@', "''"),
        ('^(www|\\*)\\.|\\.?([/:?#].*)?$', "''"),
    ]) ~ ", '')") %}
{% endmacro %}
