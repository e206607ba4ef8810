premises:
  the-reluctant-saint:
    about: A forger seeks a saint’s true relics, to stop a holy war.
    titles:
    - The Reluctant Saint
    - Genuine Relics
    - Do Not Follow Me
    - Saint Ebba’s Head Start
    opening: Saint Ebba never wanted followers. She ran from them for years, and wherever she stopped for breath they declared the spot holy, dug it up and carted it after her. They caught up at the <garden>, where she turned round and lost her temper so brightly that it became a small sun. The holy places were dumped round it in no order. Now her three sects are arming over whose relics are real, and the battle is fixed for her feast day, tomorrow. Only the true Sandal, Knuckle and Veil can call her back to stop it. You alone can tell them from the fakes. You made the fakes.
    relics:
    - name: Sandal
      text: Her left one, worn right through. The faithful kiss it, and it has always tried to get away.
      scene: Thirty sandals lie on thirty cushions, and you remember stitching twenty-nine. The Sandal is the ugly one, edging towards the exit. When you grab it, all your copies burst into flames, and the alarm is chanted.
      homecoming: The Sandal takes a few steps across the grass, finds that nobody is following, and lies down in the sun.
      power: It has a genius for getting away. [pathfinding]
      burden: Pilgrims follow its prints. [grace]
    - name: Knuckle
      text: The bone she broke on a bishop. It cures nothing, but it knows a humbug when it meets one.
      scene: You have barely opened the reliquary when the Knuckle flies out and catches you on the ear. That settles its authenticity. It goes on rapping inside your bag, and every idol within a mile falls on its nose.
      homecoming: Placed on the bench, the Knuckle drums impatiently. The sun flares in time with it.
      power: It has not forgotten how it broke. [fight]
      burden: It raps you for a humbug whenever you run. [flee]
    - name: Veil
      text: Really a dishcloth. She wiped her face on it, and it has kept the expression.
      scene: The Veil is guarded by a ring of candles and turned to the wall, because no one can stand the look. You meet its eye. You had always painted her smiling. A hot wind gets up and blows out miles of incense.
      homecoming: You peg the Veil out to dry. It surveys the flower beds, and its frown lets out a notch.
      power: Nobody can meet that expression. [spirit]
      burden: All three sects riot at the sight of it. [discord]
    characters:
    - name: Archdeacon Pomfret
      text: Your best customer, and head of the largest sect. He knows exactly what he has been buying.
      errand:
        ask: Archdeacon Pomfret keeps your invoices in a certain shrine, and would be easier if they were lost before she comes.
        done: Under the invoices is a boy’s prayer to her, in his writing, much handled. You will know how to talk to anyone after this.
        ending: Archdeacon Pomfret receives the Knuckle, on the nose, and looks forty years younger.
        gain: spirit
      scenes:
      - Archdeacon Pomfret is blessing a cartload of cudgels. He asks if you could run him up another skull by Friday.
      - Archdeacon Pomfret explains that “Leave me alone” is an allegory, and refers to tithes.
      - "“A real saint would be a catastrophe,” says Archdeacon Pomfret. “She might say anything.” He asks what you would charge to fail."
      - You find Archdeacon Pomfret dining with the heads of both rival sects. They are agreeing where to stand tomorrow, well back.
    - name: Honest Joss
      text: A pilgrim who spent all he had on one of your worst pieces. He thinks you are wonderful.
      errand:
        ask: Honest Joss vowed to carry his holy tooth to a certain spring, and his feet have given out. There is nobody he would trust but you.
        done: You dip the tooth, which you got from a sheep. Every ache that you have ever had stops. It is very upsetting.
        ending: Honest Joss is the first to put down his pike. He gives you half of the sandwich.
        gain: hp
      scenes:
      - Honest Joss shows you the saint’s own tooth, which he wears over his heart. You remember the pig.
      - Honest Joss has been issued with a pike for tomorrow. He has tied a sock over the point, so that it won’t hurt anyone.
      - "“It cured my little girl,” says Honest Joss, kissing a tooth that you forged. You make enquiries. It did."
      - You confess that his holy tooth is a pig’s. Honest Joss knew; he keeps pigs. He thought you looked as if you needed the money.
    - name: Nobody Special
      text: A cross old woman with one shoe and a bent finger. She is only passing through.
      errand:
        ask: Nobody Special says that there is a beggar over there whom three armies have walked past. She is not asking. She merely mentions it.
        done: You give him your lunch. He has watched her dodge the faithful for years, and shows you how it is done.
        ending: Nobody Special, leaving by the back, tells you that you are not a complete humbug.
        gain: pathfinding
      scenes:
      - Nobody Special is bandaging a beggar, roughly, and threatens to come back and undo it if he tells anyone.
      - Flowers spring up where Nobody Special has trodden. She goes back and stamps on them.
      - "“All she said was that they might feed each other,” snaps Nobody Special. “Then they looked at her, and went on looking. It was a hint.”"
      - Nobody Special examines one of your fakes, and says that it has probably done less harm than the original. She sounds tired.
    echoes:
    - A shrine marks the spot where the saint said, “Oh, for pity’s sake.”
    - One footprint is preserved under glass. It is deep at the toe, as of someone sprinting.
    - A stall is selling her thighbones, in three sizes.
    - Two hymns are approaching from opposite directions, and both are speeding up.
    - A soup kitchen stands cold, its ladle gilded and too holy to use.
    - You recognise your own brushwork on a miracle, and wince at the hands.
    - Pilgrims have left their crutches here. Someone has been sharpening them.
    - GO HOME is scratched on a stone, above six volumes of commentary.
    win: "Saint Ebba puts on her sandal, swears, and climbs on the bench in front of three armies. Her sermon is four words long: “Who here is hungry?” In the silence, somebody gets out a sandwich. It spreads. Afterwards she asks you for one last forgery, a really convincing dead saint, and while they are all admiring it she slips away."
    lose: You go into the dark with no convincing papers. The feast is kept as planned, and afterwards there are relics enough for everybody. Your own bones are picked up, polished and sold as hers, by someone with no feeling for the craft. A cross old woman stays behind to dig the graves.
