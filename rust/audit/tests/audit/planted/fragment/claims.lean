theorem with_types : True := sorry
