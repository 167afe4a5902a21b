--- What a saved board says that it is. The version rises only when older readers would misread one.
return { format = "boardwright-board", version = 1 }
