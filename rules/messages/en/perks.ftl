### What the perks say. Their names, summaries and offers are in their scripts.

reminder = { $source }: { $words }
free-dice = Free d20s: { $dice }
complications-changed = Complications: { $count }
