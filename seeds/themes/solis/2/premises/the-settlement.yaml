premises:
  the-settlement:
    about: The Sky and the Sea are divorcing, and no rain can fall.
    titles:
    - The Settlement
    - His, Hers and the Weather
    - Goods in Dispute
    - An Amicable Parting
    opening: "The Sky and the Sea are getting divorced. Everything they both claim has been impounded by the court and stacked, district upon district, round the <garden> where they honeymooned. Even the sun there is an exhibit. Until the case closes there can be no rain, since rain is joint property, and the world is in its third year of dust. Only three items remain unsettled: the Kettle, the Quilt and the Doorpost. Each party has hidden them and blames the other. The court needs someone whom neither will strike dead, and has sent for their only child. You had been doing so well, living inland, under a roof."
    relics:
    - name: Kettle
      text: The first clouds came out of it. She filled it and he warmed it, every morning of the world.
      scene: The Kettle sits under a cosy, behind a barricade of legal boxes. It is warm, and there are two cups. You are wondering about that when you lift it, and both your parents thunder, “Who’s moving my things?”
      homecoming: Set on the grass, the Kettle mutters and puts out one small cloud, the first in three years.
      power: It is always just on the boil. [heal]
      burden: It whistles, and both parties’ lawyers come running. [grace]
    - name: Quilt
      text: Grey, soft and very wide. Sailors call it fog. Each party accuses the other of hogging it.
      scene: You walk into the Quilt before you see it. It smells of being ill in the big bed, with both of them there. You bundle it up, uncovering a number of old quarrels, which get to their feet.
      homecoming: You spread the Quilt to air. It has two hollows worn in it, and a small one between them.
      power: It muffles any row. [calm]
      burden: It is fog, and you are in it. [scout]
    - name: Doorpost
      text: A length of driftwood, notched with your height on every birthday. It cannot be fairly sawn in half.
      scene: A saw has been started in the Doorpost and abandoned after one stroke. The notches go on long after you left home; they have been guessing. As you pull it loose, the whole family home groans and settles.
      homecoming: You plant the Doorpost and, since nobody is looking, stand against it. Their last guess was exactly right.
      power: It is a good stout length of timber. [fight]
      burden: They both start shouting when they see it. [discord]
    characters:
    - name: Your Mother
      text: The Sea. She is perfectly calm, and only wants what is best for you, and the Kettle.
      errand:
        ask: Your Mother says that you look thin. She has left something for you with the exhibits, but do not go to any trouble.
        done: It is a fish pie, for nine. At the bottom is a note asking whether he is eating.
        ending: Your Mother sends a wave up the river every Sunday, with a pie on it.
        gain: hp
      scenes:
      - Your Mother wells up round your ankles to say that you look thin. She presses a live haddock on you for later.
      - "“I shan’t say a word against him,” says Your Mother. An hour later she is on to his friends, the geese."
      - Your Mother is wearing a new coral reef and wonders whether anyone has mentioned it. Anyone at all. Overhead, for instance.
      - At low ebb, Your Mother admits that she could sign tomorrow. “But you only come when there’s a hearing, darling.”
    - name: Your Father
      text: The Sky. He has always been distant, and is trying to learn how to have a talk.
      errand:
        ask: Your Father wonders if you remember the place where he taught you to fly a kite. No reason. He has left something there.
        done: It is the kite, mended. On it he has written all that he meant to say, which is mostly directions. They are good ones.
        ending: Your Father comes down as far as your chimney, some mornings, and you have quite a talk.
        gain: pathfinding
      scenes:
      - Your Father clears, then clouds over, then asks which road you came by. He says that it is a good road.
      - Your Father has been living on stars out of the tin. He insists that he likes having the space.
      - A rainbow arrives, meant for a child of five. Your Father hovers behind it, hoping that it is the right size.
      - "“I was never blue before I met her,” says Your Father. “Or she got it from me. Neither of us can remember whose it was.”"
    - name: Counsellor Heron
      text: Acts for both sides, having a foot in one and his head in the other. Paid daily.
      errand:
        ask: Counsellor Heron needs a paper served, and adds that a curious person might read it on the way.
        done: It is his bill. He has been spinning out the case for a year, and now you know how to speak to officials.
        ending: Counsellor Heron, after a word from you, agrees to be paid in sticklebacks.
        gain: spirit
      scenes:
      - Counsellor Heron wishes you good morning, and hands you an itemised bill for it.
      - You come upon Counsellor Heron swallowing a letter. It begins “My dear, this is silly”, and is taking some getting down.
      - Counsellor Heron is pasting labels on things. He puts HIS on your left arm, HERS on your right, and gets out a ruler.
      - His home marsh has dried up, and Counsellor Heron has just heard. He stands on one leg, working out whose fault that is.
    echoes:
    - A painted line runs down the middle of everything here, including a toad.
    - Half a wedding portrait lies face down. It is damp, and tastes of salt.
    - Somewhere a door slams, and it is several minutes before the lightning stops.
    - A crate marked DISPUTED is full of puffins.
    - Farmers have pushed a petition through a crack. It just says PLEASE.
    - Your old cradle stands here, tagged as Exhibit 206, with a tide going in and out of it.
    - One raindrop hangs at eye level, under a court seal.
    - Fragments of a thrown dinner service are embedded here, each as big as a sail.
    win: They do not get back together. The Sea takes the Kettle, the Sky takes the Quilt, and you take the Doorpost home and build a spare room on each side of it. They agree to meet at the horizon, for your sake, and can be seen there most evenings, going pink. As the ink dries, something taps your shoulder, then your head, and all over the world people run outside with pans.
    lose: When you fail to appear, the hearing is adjourned. Your parents search for you separately, and each brings a fresh suit against the other for losing you. They both cry a great deal, but the tears are ruled to be rain, and impounded. Below, the fourth dry year begins.
