-- `variant_get` and `try_variant_get`, by the type that is asked for. A variant is JSON here.
create macro variant_as_string(document, path) as json_extract_string(document, path);
create macro variant_as_variant(document, path) as json_extract(document, path);
create macro variant_as_array(document, path) as json_extract(document, '$[*]');
create macro variant_as_map(document, path) as map(json_keys(document), json_extract(document, '$.*'));

create macro timestamp_seconds(seconds) as make_timestamp(seconds * 1000000);
create macro timestamp_millis(millis) as make_timestamp(millis * 1000);
