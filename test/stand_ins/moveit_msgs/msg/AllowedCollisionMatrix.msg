string[] entry_names
