frames:
  sea-caves:
    homes:
    - trouble: heirs
      centrepiece: Echo Chamber
      titles:
      - The Will Comes Back Tonight
      - Mother’s Last Echo
      - Sound Mind
      opening: Mother Trevanion distrusted paper. Dying, she shouted her will into these smugglers’ caves, where an echo can take weeks to return. It is due tonight. Her eldest has worked out its route, and is blasting tunnels to lose the other heirs’ names.
      signs:
      - An old woman’s cough echoes <spot>, arriving ahead of her will.
      - Cousins sit <spot> with ear trumpets, pointing them in different directions.
      - Mattresses are stacked <spot>, to muffle an unwelcome bequest.
      - The word Ungrateful has broken off, and is buzzing about <nook>.
      clock:
      - Far off, a cracked voice says, “Being of sound mind.”
      - A blast shakes the caves, and the sea sounds much nearer.
      - The last charge fires. One name echoes, and the roof falls.
      want:
        who: Young Morwetha
        text: Young Morwetha listens <spot>. She missed her mother’s deathbed, and longs to hear her name. Stop her brother <foe>, and take whatever she inherits.
      foe:
        who: Denzil Trevanion
        text: Denzil Trevanion lays fuses <spot>, lobbing lit cartridges at visitors. He dreads his mother’s voice, and cannot work with damp powder.
      levers:
      - text: Mother Trevanion’s parrot sulks <spot>. Bribe it to scream “Denzil, put that down!” in her voice, and <foe> will go and face the wall.
        rumour: Someone at <where> is swearing just like the dead woman, and asking for nuts.
      - text: A conch that calls the tide is stowed <nook>. Blow it to send a knee-high wave through every charge laid by <foe>.
        rumour: Mother kept something at <where> for washing the floors, and the revenue men.
      secrets:
      - text: A nurse waits <spot>. The will names <want> as an informer, and smugglers drown informers. <foe> is trying to save his sister.
        rumour: The nurse has come to <where> with wool in her ears, and a packed bag.
      - text: <foe> has hidden his calculations <nook>. His blasting would also keep the echo circling for ever. Otherwise, their mother speaks once and is gone.
        rumour: The eldest son goes to <where> alone, and says good night to the wall.
      wandering: A deafened nephew, carrying powder for <foe>, bellows that it is a secret.
      beyond: Mother Trevanion kept a bolt-hole here, and never trusted <foe> without having some way to bring him to heel.
