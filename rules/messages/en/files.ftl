help-import = Brings a sheet into the game.
imported = Imported { $name }, as { $id }.
