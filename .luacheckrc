std = "lua54"
read_globals = { "host" }
max_line_length = 120
exclude_files = { "target" }
