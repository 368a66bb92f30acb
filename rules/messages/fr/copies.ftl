# Only a campaign's copies of release 1's scripts use these.

grim-reaper-ap = { $die } +2 PA ({ $pool } { $ap })
stranger-fires =
    L'Étranger tire sur { $target } : SR { $tn }, difficulté { $difficulty }, { $dice } { $count ->
        [one] { $count } réussite
       *[other] { $count } réussites
    } : { $verdict }
