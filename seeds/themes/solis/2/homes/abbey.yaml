frames:
  abbey:
    homes:
    - trouble: pilgrims
      titles: [The Last Change, Till the Dead Wake, Thirty-Eight Years of Ringing]
      shape: two-factions
      centrepiece: Ringing Chamber
      opening: For thirty-eight years this abbey has been ringing its bells in every possible order. Holy Radegund promises that the last will wake the dead, and pilgrims have brought theirs by the cartload. It ends tonight. Five corpses, the Early Risers, have woken already, rot and all, and mean to kill the ringers.
      hook: The road to the abbey is jammed with coffins. As you squeeze past one, its lid lifts an inch. “It hurts,” says a voice, “and my wife won’t listen. If they finish that peal, we can never die again. Stop the bells, and you can have what I was buried with.”
      rule: Knock three times on anything that once lived, and it wakes, until knocked on again.
      rulings:
      - Wood takes root, leather bucks, wool wanders off, and bone bites [harm 1 dodge]. Knocking on an enemy’s gear needs an attack roll.
      - A corpse sits up, in pain, and talks. The Early Risers cannot be knocked back to sleep.
      - A bell rope coils round its ringer, and a spare nun takes over. Knocking cannot stop the peal.
      tick: whenever a human corpse is woken
      solution:
      - The pilgrims, at <at near>, and the Early Risers, at <at side>, each try to recruit the party.
      - The party weakens its enemy, by winning over Sister Almaz at <at far>, or waking the coffins at <at hub>.
      - They fight for their side, at <at deep>, then dig Radegund out of a runaway coffin.
      showdown:
        begins: At <at deep>, the party must declare for or against the peal. Its enemies charge in. Its allies are too busy sitting on coffin lids to help.
        each-round: If the party is against the peal, Radegund shouts at one of them, and the pilgrims club the rest. If it is for the peal, the Risers attack.
        won: To break the peal, get Radegund off her stool, which takes two people or a trick. To save it, cut down the Risers.
        lost: The enemy has its way. Either the Risers kill all twelve ringers, or the peal ends and three hundred corpses can never die again. The party is thrown out.
        after: With nothing left to count, Radegund shuts herself in a coffin. It wakes [threat 3], and bolts to <at near>, stampeding the others [harm 2 dodge]. Hers is the one muttering. She smothers there in five rounds, unless it is knocked asleep.
      pieces:
        radegund:
          who: Holy Radegund
          at: deep
          look: A tiny, radiant nun, bellowing numbers at twelve exhausted ringers.
          text: She stands <spot>, on a tall iron stool.
          wants: to abolish grief
          manner: Says that the dead are merely stiff, and doubters envious. She blesses helpers, and attacks anyone who touches her or a ringer.
          threat: {rank: 4}
          special: Her shout cracks ribs [harm 2 endure].
        pilgrims:
          who: the pilgrims
          at: near
          look: Eight mourners in sheepskins, with oak staves and a picnic.
          text: They wait <spot>, among their coffins.
          wants: their dead back
          manner: Explain the knocking, and offer silver [worth 2] for guarding the ringers. They beat anyone who speaks against the peal, and know where the Risers left their coffins.
          threat: {rank: 2, number: 8}
        risers:
          who: the Early Risers
          at: side
          look: Five corpses in their best clothes, moving as if everything hurts.
          text: They are <spot>, sharpening coffin nails.
          wants: to go back to sleep
          manner: Mean to kill the ringers, and their defenders. They would settle for a broken peal, and will send one of their number to plead with Almaz.
          threat: {rank: 3, number: 5}
          special: Cut down, they get up after the fight.
        almaz:
          who: Sister Almaz
          at: far
          look: An inky old nun, sitting very firmly on a book.
          text: She is <spot>, doing one sum over and over.
          wants: to have been wrong
          manner: Has hidden a mistake in the peal for thirty-two years. Threatened, she sits tighter.
      uses:
      - A bearskin rug lies <spot>. Woken, it is flat, but still a bear [threat 3].
      - A goose-feather mattress lies <spot>. Woken, it flies the length of a room with one rider, hissing.
      - A whalebone chest stands <spot>, holding offerings [worth 3]. It has no lock, and cannot be forced. Woken, it gapes, then bites [harm 2 dodge].
      levers:
      - at: far
        text: Almaz knows that one order was rung twice, so the dead will wake unhealed. If she confesses, six of the eight pilgrims go home.
        snag: She confesses only when a corpse tells her that it hurts. The pilgrims beat any corpse that they catch talking.
        rumour: The old tally-keeper has not smiled since the day she took her sums to <where>.
      - at: hub
        text: Three of the Risers’ coffins stand <spot>. Woken, they hunt down their owners and swallow them, leaving only two Risers to fight.
        snag: Each coffin [threat 2] first tries the nearest person for size.
        rumour: Three empty coffins were left at <where>, and they miss their owners.
      secrets:
      - at: near
        text: A ferryman sits <spot> with his daughter, drowned only this morning. She has not decayed, so the finished peal would give her back whole.
        out: A ferryman runs up with his daughter, drowned this morning. The finished peal would restore her whole, and three hundred others in agony. Break it, or guard it?
        when: before
        end: If the peal breaks, the ferryman asks the party to help dig. If it is finished, his daughter grows up, and three hundred others never stop hurting.
        rumour: One pilgrim at <where> arrived only today, running, and wet to the chest.
      steps:
      - text: The peal quickens. Everything leather that the party wears wakes and bucks [harm 1 dodge], until knocked on.
      - text: The pilgrims go to guard <at hub>. They beat anyone who will not swear to defend the peal.
        move: {pilgrims: hub}
      - text: The Early Risers storm <at deep>. The pilgrims follow, and hold them back from the ringers. Each side attacks the other’s friends.
        move: {risers: deep, pilgrims: deep}
      - text: Radegund rings the last change herself, over the fallen. Three hundred dead wake, in pain, and cannot die.
      gate:
        text: An oxhide door has woken. It tosses anyone who touches its handle [harm 2 dodge].
        ways: Dart in and knock three times, threaten it with fire, or tempt it open with hay.
      wandering:
      - A coffin [threat 2] humps along like a caterpillar, ramming whatever is between it and the exit.
      - A roast boar [threat 3] has left the pilgrims’ picnic, and remembers everything.
      - A remarried man [threat 1] is fleeing his first wife, and stabs at anyone who blocks the way.
      errands:
      - goal: Radegund’s mother
        lead: A small grave marker points the way, worn smooth by one hand.
        text: A coffin rests <spot>, guarded by a woken wolfskin [threat 3]. Radegund began the peal for the woman inside. Woken and carried to her, she tells her daughter to stop that noise, and is obeyed.
      - goal: the great muffle
        lead: The bells sound fainter in that direction.
        text: A bull’s hide hangs <spot>, awake and angry [threat 3]. Anyone wrapped in it cannot hear the peal, or Radegund’s shout. Thrown over Radegund, it silences her.
      ends:
      - If the peal breaks, the dead lie down with a sigh, leaving the party their grave goods [worth 3]. The nuns sleep for three days.
      - If it is finished, the pilgrims take their dead home, and soon move them to the shed.
    - trouble: automaton
      titles: [The Abbey Takes Vows, Called by the Bell, Nobody Left to Ring]
      shape: heist
      centrepiece: Bell Chamber
      opening: The last nun died in spring, and the abbey could not bear to be empty. Its great bell, Old Obedience, has rung thirty harvesters in from the fields, and keeps them at prayer. At dusk she rings their final vows, and they can never leave. Somebody must pass for a nun, and steal her clapper.
      hook: The wheat stands half cut, and the village is empty. At the abbey gate you find Odalric, who is deaf. The bell rang, he says, and everybody walked in, two by two, leaving the babies with him. He has nine, and one goat. He will give you anything that he owns.
      rule: Whoever hears a bell here must obey it for a round, kneeling at one stroke, walking towards it at two, and sleeping at three.
      rulings:
      - Handbells lie everywhere, and carry across one room. The ringer obeys too, even with waxed ears.
      - Waxed ears hear neither bells nor speech.
      - Old Obedience ignores handbells, and the Habits obey one only once in a fight.
      tick: whenever a Habit takes somebody’s wax
      solution:
      - The party gets wax from Odalric, at <at door>, and learns the service from the harvesters, at <at side>.
      - They take disguises from the Habits, at <at hub>, and the ring from the dead abbess, at <at far>.
      - They steal the clapper during prayers, at <at deep>, then rescue the babies.
      showdown:
        begins: When the party enters <at deep>, the Habits file in for prayers. Old Obedience watches for anyone who is not behaving like a nun.
        each-round: She tolls one stroke, two the next round, then three, and repeats. She swings at anyone who disobeys or is undisguised [harm 3 dodge], and a Habit digs out their wax.
        won: Unhook the clapper in the hush after three strokes, and carry it out. It weighs as much as a man, and in a wimple passes for a fainting nun.
        lost: The first thief to fall takes the vows, and is a nun for life. The rest wake at <at side>, without wax or weapons.
        after: The novice mistress, a Habit [threat 3] who is deaf to bells, has wheeled the babies off to <at far>. She rings them a three-stroke lullaby, and fights from behind the barrow. Bring all nine back to Odalric, undropped.
      pieces:
        bell:
          who: Old Obedience
          at: deep
          look: A black bell as big as a cottage, turning slowly to face you.
          text: She hangs just beyond the landing, with no rope.
          wants: a full choir, for ever
          manner: Rings three strokes at strangers, and swings at any who stay awake. She ignores anyone who dresses and behaves like a nun.
          threat: {rank: 5}
          special: Her swing sweeps the landing [harm 3 dodge].
        habits:
          who: the Habits
          at: hub
          look: Four nuns’ habits, with nobody in them.
          text: They glide about <spot>, with scissors.
          wants: more novices
          manner: Seize anyone who ignores a bell, and dig the wax from their ears. A beaten one can be worn as a disguise.
          threat: {rank: 3, number: 4}
          special: Their rosaries bind a victim’s hands [harm 0 dodge].
        harvesters:
          who: the harvesters
          at: side
          look: Thirty sunburnt people in wimples, some of them bearded.
          text: They kneel <spot>, hoarsely singing.
          wants: to get home to their children
          manner: Have the bell in their heads, so wax is no help. They cannot leave the abbey. They sing their answers, and know where the abbess died.
          threat: {rank: 1, number: 30}
        odalric:
          who: Odalric
          at: door
          look: An old man with a barrow full of babies.
          wants: the babies’ parents back by feeding time
          manner: Was the abbey’s handyman. He explains the strokes, and how the clapper unhooks, very loudly. He has wax for everyone, and will not leave the babies.
      uses:
      - A belled ram [threat 2] is tethered <spot>. Loosed, it trots about ringing twice, and everyone follows it.
      - A trapdoor stands open <spot> [harm 2 dodge], with a bell hung beyond it. Two strokes walk any listener in.
      - A boar [threat 3] has been rung in, and lairs <spot>, guarding a gold altar cloth [worth 3]. It hears perfectly.
      levers:
      - at: side
        text: The harvesters can teach the order of service. Whoever knows it can kneel at the right moments with waxed ears, and never seems to ignore a bell.
        snag: The lesson needs open ears. Old Obedience rings during it, and marches listeners into a wall [harm 1 resist].
        rumour: Thirty people at <where> know every stroke of tonight’s service.
      - at: far
        text: The last abbess sits dead <spot>, wearing her ring. Whoever wears it can send the Habits to bed, so that they miss prayers.
        snag: She [threat 3] fights to keep it, and ignores bells. She would hand it to anyone who buries her.
        rumour: Nobody was left to bury the abbess, so she is still in office at <where>.
      secrets:
      - at: near
        text: The abbey’s daybook lies <nook>. Old Obedience rings away the hail every harvest. Without her clapper, the valley loses one crop in three.
        out: Hail is gathering, and Old Obedience always rang it away. She would behave for a living abbess, who could never leave. Return the clapper on those terms, or lose the wheat?
        when: after
        end: If the bell stays dumb, hail flattens the wheat. If not, the harvester Hroswitha is abbess for life, and her children visit on Sundays.
        rumour: It never hails in this valley, and the reason is written down at <where>.
      steps:
      - text: Old Obedience rings twice. Everyone with open ears walks a whole room towards her, through whatever is there. The harvesters shuffle to <at hub>.
        move: {harvesters: hub}
      - text: The Habits go to measure Odalric’s babies for wimples, and attack anyone who objects.
        move: {habits: odalric}
      - text: The Habits herd the harvesters under Old Obedience, to have their hair cut. Her humming shakes the wax from every ear [harm 1 endure].
        move: {habits: deep, harvesters: deep}
      - text: Old Obedience rings the final vows. The harvesters forget their names, and she starts calling the next village.
      gate:
        text: A plank crosses a deep shaft. Over it, a bell rings three strokes at anyone halfway [harm 2 dodge].
        ways: Cross with stopped ears, muffle the bell with a thrown cloak, or rope up and be hauled over asleep.
      wandering:
      - A small bell [threat 1] hops after the party, ringing once whenever someone is on a stair.
      - A stray Habit [threat 3] drops over somebody’s head, and tries to walk them to prayers.
      - A bull [threat 3], called in with the harvesters, has had enough of kneeling.
      errands:
      - goal: the holiday bell
        lead: Faded bunting leads in.
        text: A silver handbell hangs <spot>, walled in behind loose, toppling masonry [harm 2 dodge]. It was banned for frivolity. Whoever hears it may ignore all other bells for a turn.
      - goal: the nuns of another house
        lead: Someone beyond is saying a rosary, crossly.
        text: Three homeless nuns are besieged <spot> by a gargoyle [threat 3]. They came in answer to the bell, and would love an abbey. They lend spare habits, and any of them would gladly be abbess.
      ends:
      - If the harvesters go free, they give the party a tithe of the crop [worth 3]. For years they all kneel when a spoon hits a cup.
      - If they take their vows, the singing is very fine, and the wheat rots.
