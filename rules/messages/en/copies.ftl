# Only a campaign's copies of release 1's scripts use these.

grim-reaper-ap = { $die } +2 AP ({ $pool } { $ap })
stranger-fires =
    The Stranger fires at { $target }: TN { $tn }, difficulty { $difficulty }, { $dice } { $count ->
        [one] 1 success
       *[other] { $count } successes
    }: { $verdict }
