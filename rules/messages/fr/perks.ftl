### Les aptitudes.

reminder = { $source } : { $words }
free-dice = d20 gratuits : { $dice }
complications-changed = Complications : { $count }
setting-hints = La fréquence des rappels d'une aptitude : une fois par scène ou par combat, à chaque fois, ou jamais.
