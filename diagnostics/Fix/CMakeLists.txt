add_layer(Fix Fixer.cpp FolderCopy.cpp VersionControl.cpp USES Pipeline)
