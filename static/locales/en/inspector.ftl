### The inspector's tabs, and what Group, Messages and Log say.

tab-why = Why
