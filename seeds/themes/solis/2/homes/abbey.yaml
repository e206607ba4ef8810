frames:
  abbey:
    homes:
    - trouble: pilgrims
      titles: [The Last Change, Till the Dead Wake, Thirty-Eight Years of Ringing]
      shape: two-factions
      centrepiece: Ringing Chamber
      opening: For thirty-eight years this abbey has been ringing its bells in every possible order. Holy Radegund promises that the last will wake the dead, and pilgrims have brought theirs by the cartload. It ends tonight. Five Early Risers are up already, rot and all, and mean to kill the ringers. The pilgrims mean to stop them.
      hook: The road to the abbey is jammed with coffins. As you squeeze past one, its lid lifts an inch. “It hurts,” says a voice, “and my wife won’t listen. If they finish that peal, we can never die again. Stop the bells, and you can have what I was buried with.”
      rule: Knock three times on anything that once lived, and it wakes, until knocked on again.
      rulings:
      - Wood takes root, leather bucks, wool wanders off, and bone bites [harm 1 dodge]. Knocking on an enemy’s gear takes a hit.
      - A corpse sits up, in pain, and talks. The Early Risers cannot be knocked back to sleep.
      - A bell rope coils round its ringer, and a spare nun takes over. Knocking cannot stop the peal.
      tick: whenever a human corpse is woken
      solution:
      - The pilgrims, at <at near>, and the Early Risers, at <at side>, each try to recruit the party.
      - Both want the tally that Sister Almaz hides at <at far>. The party wins it, and gets it past the other side.
      - They break or guard the peal, at <at deep>, then dig Radegund out of a runaway coffin.
      showdown:
        begins: When the party takes its stand, at <at deep>, Radegund calls the last changes. Pilgrims burst in to save the peal, and Risers to end it.
        each-round: Radegund shouts at one meddler. Pilgrims club anyone who nears her. Risers claw at anyone between them and the ringers.
        won: Breaking it takes one person gagging Radegund for three rounds, while another presents the tally or starling. Guarding it takes one ringing that long, while others block the Risers.
        lost: The party is thrown out, to <at hub>, where another corpse [threat 2] wakes screaming. The peal goes on.
        after: With nothing left to count, Radegund climbs into a coffin and raps on the lid. It wakes [threat 3], and bolts to <at near>, stampeding the others [harm 2 dodge]. Knock it asleep before she smothers. Hers is the one muttering.
      pieces:
        radegund:
          who: Holy Radegund
          at: deep
          look: A tiny, radiant nun, bellowing numbers at twelve exhausted ringers.
          text: She stands <spot>, on a stool.
          wants: to abolish grief
          manner: Calls the dead’s complaints stiffness, and talk of a mistake envy. She attacks anyone who touches a ringer, and trusts no helper who has not brought her Almaz’s tally, shut.
          threat: {rank: 4}
          special: Her shout cracks ribs [harm 2 endure].
        pilgrims:
          who: the pilgrims
          at: near
          look: Eight mourners in sheepskins, with oak staves and a picnic.
          text: They wait <spot>, among their coffins.
          wants: their dead back
          manner: Explain the knocking, and offer silver [worth 2] for burning Almaz’s tally and guarding the ringers. They beat anyone who speaks against the peal. Each gives up if their own dead begs.
          threat: {rank: 2, number: 8}
        risers:
          who: the Early Risers
          at: side
          look: Five corpses in their best clothes, moving as if everything hurts.
          text: They are <spot>, sharpening coffin nails.
          wants: to go back to sleep
          manner: Mean to kill the ringers, and their defenders. Promised a gentler plan, they send one of their number along to ask Almaz for it.
          threat: {rank: 3, number: 5}
          special: Cut down, they get up after the fight.
        almaz:
          who: Sister Almaz
          at: far
          look: An inky old nun, sitting very firmly on a book.
          text: She is <spot>, doing one sum over and over.
          wants: to have been wrong
          manner: Has hidden a mistake in the peal for thirty-two years. She helps only when a Riser tells her that it hurts. Threatened, she sits tighter. She knows about the starling.
      uses:
      - A bearskin rug lies <spot>. Woken, it is flat, but still a bear [threat 3].
      - A goose-feather mattress lies <spot>. Woken, it flies the length of a room with one rider, hissing.
      - A whalebone chest stands <spot>, holding offerings [worth 3]. It has no lock, and cannot be forced. Woken, it gapes, then bites [harm 2 dodge].
      levers:
      - at: far
        text: Almaz’s tally shows that one order was rung twice, in the sixth year. If Radegund reads the page, she stops the peal.
        snag: The pilgrims fight to burn it. Its calfskin keeps waking, and bolts unless held tight.
        rumour: The old tally-keeper has not smiled since the day she took her sums to <where>.
      - at: hub
        text: Radegund’s starling stands <spot>, stuffed. Woken, it screams “Stop the bells!” in her voice, and any ringer who hears will obey.
        snag: It performs only for Almaz, who taught it. Radegund countermands it unless gagged.
        rumour: The saint had a bird stuffed for impertinence, and put at <where>.
      secrets:
      - at: near
        text: A ferryman sits <spot> with his daughter, drowned only this morning. She has not decayed, so the finished peal would give her back whole.
        out: Outside the ringers’ door, a ferryman holds out his daughter, drowned this morning. The finished peal would restore her whole, and three hundred others in agony. Break it, or guard it?
        when: before
        end: If the peal breaks, the ferryman asks the party to help dig. If it is finished, his daughter grows up, and three hundred others never stop hurting.
        rumour: One pilgrim at <where> arrived only today, running, and wet to the chest.
      steps:
      - text: The peal quickens. Everything leather that the party wears wakes and bucks [harm 1 dodge], until knocked on.
      - text: The pilgrims go to guard the middle of the abbey. They search all comers, and beat anyone with a book or a bird.
        move: {pilgrims: hub}
      - text: The Early Risers storm the ringers, with the pilgrims at their heels. Each side attacks the other’s friends.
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
      opening: The last nun died in spring, and the abbey could not bear to be empty. Its great bell, Old Obedience, has rung thirty harvesters in from the fields, and keeps them at prayer. At dusk she rings their final vows, and they can never leave. Somebody must steal her clapper, or become abbess and dismiss them.
      hook: The wheat stands half cut, with scythes lying in it. The only person in the village is Odalric, who is deaf. The abbey bell rang, he says, and everybody walked off in pairs, leaving the babies with him. He has nine, and one goat. He will give you anything that he owns.
      rule: Whoever hears a bell here must obey it for a round, kneeling at one stroke, walking towards it at two, and sleeping at three.
      rulings:
      - Handbells lie everywhere, and carry across one room. The ringer obeys too.
      - Waxed ears hear neither bells nor speech.
      - A handbell costs Old Obedience one swing, and then cracks. Nothing stops her ringing.
      tick: whenever a Habit takes somebody’s wax
      solution:
      - The party gets wax from Odalric, at <at door>, and risks open ears to question the harvesters at <at side>.
      - They rob the Habits, at <at hub>, of a spanner, or fight the dead abbess, at <at far>, for her ring.
      - They silence or overrule Old Obedience, at <at deep>, then rescue the babies.
      showdown:
        begins: When anyone climbs into Old Obedience, at <at deep>, or shows her the ring, she starts to swing. The Habits arrive next round.
        each-round: She sweeps the landing, then rings three strokes. The Habits, ring or no ring, dig for everyone’s wax.
        won: One person works the spanner, or calls the harvesters’ names, for three rounds. Another spoils her swings with handbells, while the rest hold off the Habits.
        lost: The fallen wake in wimples at <at side>, without wax or weapons.
        after: The novice mistress, a fifth Habit [threat 3] who obeys nobody, has wheeled the babies off to <at far>. She rings them a three-stroke lullaby, and fights from behind the barrow. Bring all nine back to Odalric, undropped.
      pieces:
        bell:
          who: Old Obedience
          at: deep
          look: A black bell as big as a cottage, turning slowly to face you.
          text: She hangs just beyond the landing, with no rope.
          wants: a full choir, for ever
          manner: Rings three strokes at strangers, and swings at any who stay awake. She ignores anyone dressed as a nun until they touch her.
          threat: {rank: 5}
          special: Her swing sweeps the landing [harm 3 dodge].
        habits:
          who: the Habits
          at: hub
          look: Four nuns’ habits, with nobody in them. One has a spanner on her girdle.
          text: They glide about <spot>, laying out haircutting things.
          wants: more novices
          manner: Seize anyone who ignores a bell, and dig the wax from their ears. They obey bells themselves. A beaten one can be worn as a disguise.
          threat: {rank: 3, number: 4}
          special: Their rosaries bind a victim’s hands [harm 0 dodge].
        harvesters:
          who: the harvesters
          at: side
          look: Thirty sunburnt people in wimples, some of them bearded.
          text: They kneel <spot>, hoarsely singing.
          wants: to get home to their children
          manner: Have the bell in their heads, so wax is no help. They cannot leave. They sing their names, and directions to the spanner and the ring, and lend holy oil.
          threat: {rank: 1, number: 30}
        odalric:
          who: Odalric
          at: door
          look: An old man with a barrow full of babies.
          wants: the babies’ parents back by feeding time
          manner: Was the abbey’s handyman. He explains the strokes, the spanner and the ring, very loudly, and has wax for everyone. He will not leave the babies.
      uses:
      - A belled ram [threat 2] is tethered <spot>. Loosed, it trots about ringing twice, and everyone follows it.
      - A trapdoor stands open <spot> [harm 2 dodge], with a bell hung beyond it. Two strokes walk any listener in.
      - A boar [threat 3] has been rung in, and lairs <spot>, guarding a gold altar cloth [worth 3]. It hears perfectly.
      levers:
      - at: hub
        text: The Habits’ spanner fits the bolt of the great clapper. Without her clapper, Old Obedience is dumb, and the harvesters are free.
        snag: The bolt is rusted, and needs the harvesters’ holy oil. The clapper drops on anyone beneath [harm 3 dodge].
        rumour: Only one tool ever fitted the great bell, and it was last seen at <where>.
      - at: far
        text: The last abbess sits dead <spot>, wearing her ring. Its wearer becomes abbess, and can dismiss the harvesters, by name, before Old Obedience.
        snag: She fights for it [threat 3], and is deaf. The wearer cannot leave the abbey until someone else willingly takes it.
        rumour: Nobody was left to bury the abbess, so she is still in office at <where>.
      secrets:
      - at: near
        text: The abbey’s daybook lies <nook>. Old Obedience rings away the hail every harvest. Without her clapper, the valley loses one crop in three.
        out: As the party nears her, Old Obedience rings a hailstorm away from the wheat. Take her clapper, and lose one crop in three? Or use the ring, and leave somebody as abbess?
        when: before
        end: If the bell is dumb, hail flattens the wheat. If not, the reeve Hroswitha takes the ring for life, and her children visit on Sundays.
        rumour: It never hails in this valley, and the reason is written down at <where>.
      steps:
      - text: Old Obedience rings twice. Everyone with open ears walks a whole room towards her, through whatever is there. The harvesters shuffle to the abbey’s middle.
        move: {harvesters: hub}
      - text: The Habits go to fetch Odalric and the babies, and attack anyone who objects.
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
        text: Three homeless nuns are besieged <spot> by a gargoyle [threat 3]. They came in answer to the bell, and would love an abbey. Any of them would take the ring gladly.
      ends:
      - If the harvesters go free, they give the party a tithe of the crop [worth 3]. For years they all kneel when a spoon hits a cup.
      - If they take their vows, the singing is very fine, and the wheat rots.
