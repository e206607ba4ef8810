premises:
  the-wolfs-chain:
    about: The wolf that eats the sun is working loose, and you are a convict smith promised a pardon.
    titles:
    - The Wolf’s Chain
    - One Link Left
    - The Shortening Days
    - A Pardon in Iron
    opening: Under the northern fells lies a wolf that once ate the sun, and was made to give it back. An order of smiths kept him chained. Plague and neglect have emptied their forge, and now the days are shrinking in May. One link still holds. You were in the county gaol for coining when the sheriff came, for every other smith he sent has been killed. He offers your life and a clean name. A new link can be forged only in the fire of the <garden>, with the order’s Hammer, its Tongs and the last Ingot of fallen star. The wolf’s children have dragged them off.
    relics:
    - name: Hammer
      text: Its haft is black with the sweat of forty masters. The head remembers every stroke of the first forging.
      scene: The Hammer lies in a litter of gnawed bones, with a hand still closed on it. You ask pardon and loosen the fingers. It rings faintly as it comes up, and from under the whole country a growl replies.
      homecoming: You rest the Hammer on the hearthstone. Unbidden, it taps twice, as a master does to call the striker.
      power: It knows where to fall. [fight]
      burden: Every wolf alive knows its ring. [discord]
    - name: Tongs
      text: Six feet long, and dented by teeth. They once held his jaws apart.
      scene: The Tongs have been buried, as a dog buries what it cannot break. You dig until you have both handles. Clenched in the tip is a splinter of fang as long as your forearm, and it aches to get back to him.
      homecoming: You thrust the Tongs into the coals. Old slaver burns off them, with a green flame.
      power: They will grip what has no body. [spirit]
      burden: Their length fouls your legs. [flee]
    - name: Ingot
      text: Iron that fell from the sky. It still holds some daylight.
      scene: The Ingot has been caked in clay and blood to hide its shining. You wipe one corner, and have noon on your hands. You had already begun to forget what it was like. All round the edge of the glare, eyes are opening.
      homecoming: The Ingot reddens, then whitens. Birds that have been silent for weeks try a few notes.
      power: Its light shows every foothold. [pathfinding]
      burden: No wrapping will hide the glow. [grace]
    characters:
    - name: Brother Anvil
      text: The last of the order, known only by his office. He is ninety, and his hands shake.
      errand:
        ask: Brother Anvil cannot remember the seventh stroke of the weld. His own master cut it on a stone, and he describes the place.
        done: The stone shows a turn of the wrist that you would never have tried. It serves for other blows too.
        ending: Brother Anvil inspects the link for an hour. He unties his leather apron, and puts it on you.
        gain: fight
      scenes:
      - Brother Anvil names the smiths who went down to mend the chain. He heard each one die, and then sent the next.
      - Brother Anvil begged the crown for help for thirty years. In that time he buried every one of his brothers.
      - Brother Anvil lies with his ear to the ground. The link has stretched another finger’s breadth since supper.
      - Brother Anvil used to carry water to the wolf, though no rule required it. He wonders who will now.
    - name: Sergeant Moll
      text: Your escort, with orders to kill you if you run. She carries the pardon inside her jack.
      errand:
        ask: Sergeant Moll brought the last smith in, and lost him. She wants to know whether he ran or was taken, for his widow’s sake.
        done: He fell facing them. His pack is untouched, with the food and salves that his wife put in.
        ending: Sergeant Moll strikes off your fetter herself. She has signed the pardon as witness, and dated it the day before you set out.
        gain: hp
      scenes:
      - Sergeant Moll catches up, crossbow spanned. She sees which way you were heading, and takes the bolt out.
      - Sergeant Moll’s mother was once paid in your coin, and was hanged for passing it. She has always known.
      - Sergeant Moll has three dead wolves around her and four bolts left. She asks you to watch her back.
      - Sergeant Moll admits to a fear of the dark. She asks you to talk, about anything, until it passes.
    - name: the Grey Daughter
      text: The wolf’s eldest, who goes on two legs. She has heard him howl all her life.
      errand:
        ask: The Grey Daughter has a cub in a smith’s trap, and cannot touch the iron. She does not beg, but she tells you where.
        done: You spring the trap. The cub limps ahead of you for a mile, showing you how wolves cross bad ground.
        ending: The Grey Daughter sees that you made the new link long enough for him to lie down. No flock of yours is ever touched.
        gain: pathfinding
      scenes:
      - A tall woman in a pelt is sitting on your path. The Grey Daughter has blood to the elbows, and a smith’s ring.
      - The Grey Daughter says that the collar went on when he was half grown. Nobody has ever let it out.
      - The Grey Daughter knows that her cubs will freeze with everything else. She has not decided whether that matters more.
      - The Grey Daughter sniffs the sore on your ankle, and calls off whatever was behind you.
    echoes:
    - A burst link lies here, as big as a cartwheel and bright at the break.
    - The ground jerks, like a leash.
    - The sun shows briefly, small and red, with a notch in its edge.
    - Frost has blackened the may blossom.
    - Warm wind comes out of the north, stinking of meat, and is drawn back again.
    - Deer and foxes are going south together, and part around you.
    - A smith’s grave has been dug up and emptied.
    - Howling begins on every side, and stops when a deeper voice joins it.
    win: You make the only honest piece of your life, and carry it north still glowing. He watches you with an eye like a frozen lake. The old link parts as the new one closes. Next morning the sun comes up at the proper hour, and the whole shire is out on the hills to see it. You have your pardon, and may go anywhere. You stay, for someone must keep the chain.
    lose: Far to the north there is a small, clear snap. Something crosses the stars, running. People get up at the usual time, and milk by lantern, and stand at their gates looking east. They are still there when the lanterns fail.
