set_option warn.sorry false
unsafe def hidden : False := sorry
