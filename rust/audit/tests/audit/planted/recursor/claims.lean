theorem with_pair : True := sorry
