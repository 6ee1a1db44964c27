### The command line. The page does not load these.

command-error = error: { $message }
command-note = note: { $message }
command-in-file = { $file }: { $message }
command-cannot-read = This cannot be read: { $cause }.
command-cannot-write = The output cannot be written: { $cause }.
command-not-text = This is not UTF-8 text. Save it as UTF-8 and try again.
command-run-length = A run of { $length }
