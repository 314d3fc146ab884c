-- BigQuery's JSON functions, as they act on a string.
create macro bq_parse(document) as try_cast(document as json);
create macro bq_value(document, path) as json_extract_string(json_value(bq_parse(document), path), '$');
create macro bq_query(document, path) as nullif(cast(json_extract(bq_parse(document), path) as text), 'null');
create macro bq_array(document, path) as cast(json_extract(bq_parse(document), path || '[*]') as text[]);
create macro bq_member(document, key) as json_extract(document, '/' || replace(replace(key, '~', '~0'), '/', '~1'));
create macro bq_keys(document) as [
    case when regexp_full_match(key, '\w+') then key else cast(to_json(key) as text) end for key in json_keys(document)
];
