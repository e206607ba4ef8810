premises:
  the-inquest:
    about: You have been murdered, and must find the lost evidence.
    titles:
    - The Inquest
    - Who Killed the Seeker?
    - A Body of Evidence
    - Last Seen on Thursday
    opening: "You were murdered on Thursday. The Coroner of the Dead is thorough: she has seized every place you ever set foot in, or lied about having been, and piled them up as evidence round the <garden>. There you were found, face down in the lettuces. She has even detained that afternoon’s sun. But her bailiffs have lost the three exhibits, and without them the living will hang your apprentice in the morning. So she has lent you back your body, with a warning that it can be broken again. Find the Glove, the Flask and the Letter. You remember nothing after lunch, and had thought that everybody liked you."
    relics:
    - name: Glove
      text: Found beneath your body, its fingers stained blue. It is said to belong to the killer.
      scene: The Glove is walking about on its fingertips, trying to get away from its label. You corner it and pounce. It struggles, then takes your hand with awful familiarity, and a cry of “Tampering!” goes up all round.
      homecoming: You drop the Glove beside your own chalk outline. It crawls over, and tries to loosen the outline’s collar.
      power: Whoever wore it had a strong grip, and now you do. [fight]
      burden: Everything here takes you for the killer. [discord]
    - name: Flask
      text: Your own silver flask, from which you took a tonic daily at three. It smells of almonds.
      scene: "The Flask stands in a ring of dead flies. One sniff brings back three o’clock: the bitter taste, the hurry, not having your spectacles. You screw down the cap, and every clock in the labyrinth strikes three and goes on striking."
      homecoming: Where you stand the Flask, the grass yellows. By daylight you can see that it was filled by a shaky hand.
      power: The tonic cannot kill you twice, and is most bracing. [heal]
      burden: It blurs your sight, or something does. [scout]
    - name: Letter
      text: Sealed on the morning of your death. The prosecution says that it cuts somebody out of your will.
      scene: The Letter is impaled on a spike with all your unpaid bills. The writing is yours, but the seal will open only in court. You tear it free, and everyone you ever slighted begins testifying at once.
      homecoming: "The sun softens the wax on the Letter. You can make out one word, which you never said aloud: “sorry”."
      power: The dead are awed by a sealed will. [spirit]
      burden: All your relations are after it. [grace]
    characters:
    - name: Jessamy Coot
      text: Your apprentice in the dyeing trade, dreaming her way here from the condemned cell. She refuses to defend herself.
      errand:
        ask: Jessamy Coot asks you to go to the dye shed and not look at the top shelf. She is very particular about which shelf.
        done: There is a pair of spectacles there, wrapped for your birthday. You try them on. Good heavens.
        ending: The Letter is read, and Jessamy Coot learns that the shop is hers, and that it was always a good blue.
        gain: pathfinding
      scenes:
      - Jessamy Coot jumps up when she sees you, and apologises for the state of the vats. There is straw in her hair.
      - "“Seven years, and you never once said it was a good blue,” says Jessamy Coot. “I did think about killing you. Most Mondays.”"
      - Jessamy Coot lets slip that she has been secretly relabelling your bottles in bigger and bigger writing. On Wednesday you caught her, and tore them off.
      - "“If it wasn’t murder, they’ll ask about your eyes,” says Jessamy Coot. “You made me swear that no one would ever know.”"
    - name: Cousin Aurelio
      text: Your heir, in debt to everyone. He looks so guilty that he has begun to wonder himself.
      errand:
        ask: Cousin Aurelio pawned your swordstick on Thursday morning, and knows how that looks. He gives you the ticket.
        done: "The pawnbroker’s book clears him: he was here all afternoon, haggling, to buy you a present. You redeem the stick."
        ending: Cousin Aurelio runs the verdict to the gallows in your coat, and arrives with a minute to spare.
        gain: fight
      scenes:
      - Cousin Aurelio is wearing your best coat. He screams, recovers, and asks whether there was a second pair of trousers.
      - Cousin Aurelio did buy poison. He shows you the packet, unopened; he got as far as your door and borrowed five shillings instead.
      - You come across Cousin Aurelio weeping over your hat, with nobody watching. He is as surprised as you are.
      - "“You wished a pump good morning last month,” says Cousin Aurelio. “We all agreed to say nothing. You’d have bitten our heads off.”"
    - name: Sergeant Mould
      text: The Coroner’s detective, dead three centuries. He is hoping for a really fiendish one.
      errand:
        ask: Sergeant Mould has a witness who will speak only to the deceased. He has high hopes of a secret society.
        done: It is your cat. She saw everything, and was not interested, but after her no witness can stare you down.
        ending: Misadventure, says Sergeant Mould, bearing up. He keeps the cat’s statement to read in the evenings.
        gain: spirit
      scenes:
      - Sergeant Mould asks whether you had any enemies, then says never mind, and pats a trunk full of statements.
      - Sergeant Mould has a theory involving twins, an icicle and a trained ape. He asks you to try to remember the ape.
      - Holding up some fingers, Sergeant Mould asks casually how many. He writes down your answer, and looks sorry.
      - "“Hardly anyone’s murdered, you know,” sighs Sergeant Mould. “They all want to be. It’s nicer to think that someone took the trouble.”"
    echoes:
    - A chalk outline marks the spot where you once made a waiter cry.
    - Red string runs from a doorknob to a herring to a portrait of your aunt.
    - Your obituary blows past. It is mostly about the funeral sandwiches.
    - Your heart gives a beat, out of habit, and startles you.
    - From the world of the living comes the sound of carpenters testing a trapdoor.
    - Everything small in this place is blurred, exactly as you remember it.
    - Two identical bottles stand on a tray, with scraps of torn label.
    - A bolt of cloth is tagged as evidence. It really is a very good blue.
    win: "You name the culprit: a vain old dyer, nearly blind, who filled a flask from the wrong bottle sooner than ask for help. The Glove was on the hand that tried to save you. The Coroner writes it down, the rope is put away unused, and that afternoon’s sun is released without charge. You lie down among the lettuces, satisfied."
    lose: The loan of your body is called in. With no exhibits, the Coroner writes “person or persons unknown” and lets the sun go down on Thursday at last. Shortly after eight next morning, someone sits down beside you on the long bench of the dead. She has blue fingers, and asks if you have been waiting long.
