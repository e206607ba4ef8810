troubles:
  pilgrims:
    about: Pilgrims, saints and awkward miracles.
    signs:
    - Crutches are heaped <spot>, some discarded in advance. Drag marks lead away.
    - Tin badges are stockpiled <nook>, the saint’s face different on each.
    - A pilgrim sits <spot>, picking the penitential peas from her shoes for supper.
    - Stored <nook> are three skulls, certified as the saint’s at different ages.
    - Wax hands, feet and ears hang from a frame <spot>, softening.
    - A prayer has been left <nook>, asking only that he come home sober.
    - A chalk line <spot> shows where the devout change from walking to kneeling.
    - The staff propped <spot> has burst into flower. Some blossoms are wired on.
    - Hidden <nook> is a hair shirt, discreetly lined with rabbit.
    - Candles burn <spot>, one for each person who died on the way.
    - A stall <spot> sells bottled sighs, with a penny back on the bottle.
    - Someone has carried a brother’s ashes this far, and rested them <nook>.
    - Blister salve waits <nook>, and has made more converts than any sermon.
    - A cairn is growing <spot>. Add a stone, and your pack feels lighter.
    - The bishop’s investigator has hidden notes <nook>, headed Probably Not a Saint.
    - Foot-washers wait <spot> with a basin, and will not be refused.
    spread:
    - Pilgrims spent their last night here, gossiping about <want>, and left behind whatever they had sworn to give up.
    - The saint is said to have sneezed here. Offerings have piled up since, out of reach of <foe> and guarded only by good manners.
    - Doubters turned away by <foe> met here to compare notes, and had to hide a good deal when the hymns came closer.
    - The first miracle happened here, or did not. The traces that <want> would rather forget have never been swept up.
    - A wrong signpost once sent half the pilgrims here instead of to <foe>. They reported just as many cures, and tipped generously.
    - Relic sellers had their workshop here, well away from <want>, and may have left something genuine by mistake.
    wandering:
    - A man crawling backwards for his sins asks what is coming up.
    - Two sisters carry their mother in a chair, and would welcome a rest.
    - A hired pilgrim, walking for six rich invalids, has room for your sins too.
    - Hymn singers sweep you along with them, in quite the wrong direction.
    plots:
    - titles: [Not Dead Yet, The Saint Recovers, Relics in Advance]
      shape: escort
      avoid: [abbey, catacombs]
      opening: Crowds have come here to see holy Brother Eusebio die. Unfortunately he is feeling better, and Prioress Walburga has already sold his bones to eleven cathedrals. She means to help him along with a pillow. He wants to get out, but every pilgrim knows his face, and wants a piece of him.
      hook: A sausage lands at your feet, with a note tied round it. “I am the dying saint. I am not dying. They have sold my skeleton and the buyers are here. Get me out and you can have the collection plate. P.S. Bring more sausages.”
      rule: Anything that Eusebio has touched is a relic. Pilgrims drop everything to fight over one, and it really does heal a wound, once.
      rulings:
      - A thrown relic clears a way for one round. He can bless three things a turn.
      tick: whenever Eusebio is recognised
      solution:
      - The party calls on the deathbed at <at deep>, posing as pessimistic doctors.
      - They get the saint up and disguised, perhaps leaving a spare skeleton in his place.
      - They shuffle him out through his admirers, until he blesses somebody.
      showdown:
        begins: Among the pilgrims, somebody sneezes, and Eusebio blesses them. Forty pairs of scissors come out.
        each-round: The crowd snips at whoever shields him [harm 1 dodge], unless a relic is thrown. The buyers attack, unless they have a skeleton.
        won: He is four rounds’ shuffle from safety, or two if carried. Each relic must be something that the party will miss. His wife’s story disperses the crowd.
        lost: Walburga rescues him, bald and short of a toe, and puts him back to bed. She sends for a firmer pillow.
      pieces:
        pilgrims:
          who: the pilgrims
          at: near
          look: A singing crowd, every one with a small pair of scissors.
          text: They are camped <spot>.
          wants: a bit of him
          manner: Friendly to anyone going in. They mob Eusebio on sight, and would love him to pieces in three rounds.
          threat: {rank: 1, number: 40}
        buyers:
          who: the bone buyers
          at: side
          look: Four armoured canons, with a saw and a list.
          text: They wait <spot>, arguing over who gets the skull.
          wants: what they paid for
          manner: Attack anyone who removes the goods. Any skeleton that works one miracle would satisfy them.
          threat: {rank: 3, number: 4, armour: 2}
        walburga:
          who: Prioress Walburga
          at: hub
          look: A strong, sorrowful nun, plumping a pillow.
          text: She sits <spot>, with two lay sisters [threat 2].
          wants: a death by morning
          manner: Admits only doctors who promise bad news. Calls the pilgrims down on anyone else. Would gladly take any other way out.
          threat: {rank: 3}
          special: Her pillow is quick [harm 3 endure].
        eusebio:
          who: Brother Eusebio
          at: deep
          look: A pink old man in a shroud, chewing.
          text: He lies in state <spot>, among lilies.
          wants: a quiet life, and lunch
          manner: Explains relics, and doubts that he was ever holy. Cannot run, or pass food. Blesses people out of habit, loudly.
      uses:
      - A basket of Eusebio’s laundry stands <spot>. Each of six socks is a relic.
      - A relic seller [threat 2] has a stall <spot>. His fakes work on pilgrims, who then come back for him.
      - A lame bear [threat 4] is chained <spot>. Healed with a relic, it follows its healer, and clears crowds.
      levers:
      - at: far
        text: A medical student’s skeleton hangs <spot>. Once Eusebio has touched it, it would work a miracle for the buyers.
        snag: It has two left feet and a brass hook, and must be got into his shroud. The student [threat 2] sleeps beneath it.
        rumour: There is a spare set of bones at <where>, with the names written on.
      - at: door
        text: Eusebio’s wife sits <spot>, with thirty years of stories. One of them, told to the crowd, would make him worthless.
        snag: She has not forgiven him, and wants an apology in person. The buyers will kill to keep her quiet.
        rumour: A woman at <where> keeps snorting during the hymns.
      secrets:
      - at: hub
        text: Walburga’s accounts lie <nook>. She spent the bone money on winter bread for four hundred paupers.
        out: Walburga tells the party, before they get him away, that the cathedrals will seize the paupers’ bread. Eusebio goes quiet, and asks whether he ought to just lie down.
        end: If the buyers go unsatisfied, four hundred go hungry, unless somebody finds the money [worth 4].
        rumour: The prioress does her sums at <where>, and cries.
      steps:
      - text: The buyers come to demand delivery, and search anyone that they meet.
        move: {buyers: hub}
      - text: Walburga goes in with the pillow. Eusebio, if still there, holds her off with a candlestick.
        move: {walburga: deep}
      - text: Word spreads that he is better. The pilgrims stampede inward [harm 2 dodge], and the buyers guard the way out.
        move: {pilgrims: deep, buyers: door}
      - text: A great Amen goes up. There is just enough of him to go round.
        move: {eusebio: gone}
      gate:
        text: Flagellants [threat 2] fill this way from side to side, and are generous with their whips.
        ways: Throw a relic, join in, or tell them of a worse place.
      wandering:
      - A bishop’s bravo [threat 3] is looking for a finger in advance, and is not fussy whose.
      - A cartload of crutches, no longer needed, tips over [harm 1 dodge].
      - Six pilgrims [threat 1] decide that one of the party has a holy look, and get out their scissors.
      errands:
      - goal: a bottle of false death
        lead: An apothecary has set up in here, well away from the miracles.
        text: The bottle stands <nook>, among forty that are real poison [harm 3 endure]. The apothecary knows which, and is sulking. One sip makes Eusebio a corpse for three turns.
      - goal: an older saint
        lead: A forgotten shrine lies beyond it.
        text: Saint Odo’s bones lie <spot>, neglected, and rise [threat 3] if handled rudely. Asked nicely, he would be thrilled to tour eleven cathedrals under any name.
      ends:
      - If Eusebio gets away, he opens a sausage shop. The party has the collection [worth 3], and free lunches that cure things.
      - If he dies, the party is in all the stained glass, as the devils.
    - titles: [Where the Sickness Goes, The Well-Wisher, By Another’s Stripes]
      shape: whodunnit
      opening: Saint Metody cures everyone he touches, and a laundress, Ilinca, is dying of all their ailments. Someone has tied her to him by a charm. It is his manager, Brother Gil, who hid the plaited hair in the saint’s own staff. Tonight Metody will bless three hundred pilgrims at once.
      hook: The saint cured your toothache this morning, for nothing. This evening you meet a laundress who has it, in the same tooth. She also has a stranger’s blindness, and a soldier’s wound. Someone has done this to her on purpose. Tonight he heals three hundred, and he will not stop without proof.
      rule: Pull a hair from two people and knot them together, and any harm done to the first falls on the second.
      rulings:
      - It lasts until the knot is cut. It works on beasts, and on anyone whose hair is found.
      tick: whenever Metody heals anybody
      solution:
      - The party questions Ilinca at <at near>, the witch at <at far>, and a monk who brushes their shoulders.
      - They search out a comb, a ledger and a coffin.
      - They denounce Gil to the saint, and find that they dare not hit him.
      showdown:
        begins: When the party accuses Gil before Metody, Gil knots his hair to one of theirs, and calls his ushers.
        each-round: The ushers club whoever is showing a proof. Gil pushes one more pilgrim under the saint’s hand, and Ilinca screams. Metody frowns at anyone rude.
        won: Show three proofs, and Metody breaks his own staff. The shears can cut the plait or Gil’s knot, from inside the ring of ushers.
        lost: The party is thrown out as blasphemers, to <at door>. Gil keeps his knot, and starts taking risks.
      pieces:
        ilinca:
          who: Ilinca
          at: near
          look: A young woman, blind, lame, spotted and coughing.
          text: She lies <spot>, on a heap of washing.
          wants: to know why
          manner: Remembers that someone with peppermint breath combed her hair, kindly, the day that she was hired.
        gil:
          who: Brother Gil
          at: hub
          look: A cheerful monk with a cash box, sucking a peppermint.
          text: He is selling tickets <spot>.
          wants: the show to go on
          manner: Blames the witch. Brushes the party’s shoulders, and so gets their hair. Once accused, calls his six ushers [threat 2].
          threat: {rank: 3}
          special: Wounds dealt to him fall on whoever’s hair he has.
        witch:
          who: the hedge-witch
          at: far
          look: A filthy old woman, with a shaved head.
          text: She squats <spot>, packing.
          wants: not to be burned
          manner: Explains knots. She sold the trick to a hooded man, and says that the plait must be in something that the saint always holds.
          threat: {rank: 2}
        metody:
          who: Saint Metody
          at: deep
          look: A radiant old man, leaning on a hollow-sounding staff.
          text: He is praying <spot>.
          wants: to heal everyone
          manner: Innocent, and hard to convince. Lets nobody touch his staff, a gift from Gil, until shown three proofs.
          threat: {rank: 4}
          special: His frown gives doubters a palsy [harm 2 resist].
      things:
      - proof: yes
        at: hub
        text: A comb lies <nook>, sticky with peppermint. It holds Ilinca’s red hairs, and the saint’s white ones.
        rumour: Somebody with no hair keeps a comb at <where>.
      - proof: yes
        at: side
        text: Gil’s ledger lies <nook>, in a box with a needle trap [harm 2 endure]. It lists seven laundresses, each with a funeral.
        rumour: The accounts are kept at <where>, and the laundry comes very dear.
      - proof: yes
        at: door
        text: The last laundress’s coffin waits <spot>. She died of ninety things, and a lock of her hair is missing.
        rumour: There is a box at <where> that nobody has had time to bury.
      uses:
      - A barber’s sweepings lie <nook>, labelled for sale. Gil’s tonsure trimmings are there.
      - An old ox stands <spot>, patient and enormously strong. It could bear a great deal of somebody’s harm.
      - An usher [threat 3] stands guard <spot>, knotted to a caged puppy. Blows to him land on it.
      levers:
      - at: far
        text: The witch’s shears lie <nook>. They cut any knot from ten feet away, staff and all.
        snag: She parts with them only for safe passage out, and the pilgrims want her burned.
        rumour: The witch has a pair of scissors at <where> that she never opens.
      secrets:
      - at: near
        text: A doctor’s note lies <nook>. Cutting the plait stops new ailments, but those already in Ilinca will kill her.
        out: When the plait is found, Ilinca is still dying. Unpicking it sends every sickness home, to two hundred people. Knotting her to others would share it out, if any are willing.
        end: Each who takes a share of Ilinca’s ailments keeps one for life. Four shares would save her.
        rumour: A doctor looked at the laundress, and left his opinion at <where>.
      steps:
      - text: Gil goes to burn his ledger. Unless he is interrupted, that proof is gone by the next step.
        move: {gil: side}
      - text: Gil leads a mob to burn the witch, and calls the party her accomplices.
        move: {gil: far}
      - text: Metody comes out to the crowd, and warms up on a few lepers. Ilinca screams.
        move: {metody: hub, gil: hub}
      - text: Three hundred are healed. Gil advertises for a laundress.
        move: {ilinca: gone}
      gate:
        text: The queue of the sick fills this way, and beats queue-jumpers with its crutches [harm 2 dodge].
        ways: Look worse than they do, buy a ticket, or carry somebody.
      wandering:
      - Two ushers [threat 2] offer the party a free haircut, and insist.
      - A cured berserker [threat 3] will hear nothing against the saint.
      - One of the party breaks out in somebody else’s stab wound [harm 2 endure].
      errands:
      - goal: the sixth laundress
        lead: Somebody in here is coughing in several voices.
        text: A laundress who ran away lies <spot>, guarded by her brother [threat 3], who trusts nobody. She saw Gil tie the plait, and her word is a proof.
      - goal: the staff’s maker
        lead: Wood shavings lead in.
        text: A carpenter hides <spot>, among his own deadfalls [harm 2 dodge]. He hollowed the staff for Gil, and has a twin to it, which could be swapped unnoticed.
      ends:
      - If Metody learns the truth, he knots the plait to himself, and goes on healing, one person a year. He gives the party the takings [worth 3].
      - If Gil gets away, he has the party’s hair.
    - titles: [The Blessed Goose, Follow Her Anywhere, The Way of the Waddle]
      shape: two-factions
      avoid: [mint, mountain-pass, sea-caves, skerries]
      opening: Pilgrims have followed a holy goose here, copying all that she does. She will fly south tonight, and they have made wings. Her Interpreter, Blaise, believes that they will fly too. Her owner, Annika, has brought poultrymen to take her back, and the pilgrims will die defending her.
      hook: Ninety people waddle past you in single file, with doors strapped to their arms. They are asking the way to the nearest cliff. Behind them comes a furious girl. “That’s my goose,” she says. “Her name’s Dumpling. Get her back before she migrates, and I’ll give you what she laid.”
      rule: Whatever the goose does, every pilgrim who can see her does too, at once and with all their might.
      rulings:
      - She follows barley, flees dogs, hisses at red, and sleeps if her head is covered.
      tick: whenever the goose gets off the ground
      solution:
      - The party hears Annika’s claim at <at door>, and waddles in to hear Blaise’s at <at deep>.
      - They side with owner or flock, and practise steering ninety people with a handful of barley.
      - They stop a migration during its run-up.
      showdown:
        begins: When anyone lays hands on Dumpling, or brings the gander, wild geese call overhead. She starts her run, and so does everybody.
        each-round: She runs one path towards the entrance. The flock tramples anyone in the way [harm 2 dodge]. Deacons or poultrymen attack, whichever the party has crossed.
        won: Turn her with barley, a dog or something red. Then hood her, or bring her face to face with the gander.
        lost: She reaches the entrance and takes a trial flight. A dozen pilgrims break their legs. She lands at <at far>, to rest before the real one.
      pieces:
        annika:
          who: Annika’s poultrymen
          at: door
          look: A scowling girl, and five men with hooked poles.
          text: They are <spot>, sharpening things.
          wants: the goose, by any means
          manner: Annika tells what Dumpling likes and hates. She gives the party until the second step, and then attacks, whoever gets hurt.
          threat: {rank: 2, number: 5, armour: 1}
        deacons:
          who: the deacons
          at: hub
          look: Three big men in feathers, with a cauldron of tar.
          text: They stand <spot>, on one leg.
          wants: purity
          manner: Admit anyone who waddles and honks sincerely. They tar and feather the rest.
          threat: {rank: 3, number: 3}
          special: The tar is boiling [harm 3 dodge].
        flock:
          who: the pilgrims
          at: deep
          look: A multitude in home-made wings, led by a thin, shining man.
          text: They squat <spot>, preening.
          wants: to go south
          manner: Trample anyone whom the goose hisses at. Blaise, their Interpreter, explains away anything, but must accept whatever she plainly chooses.
          threat: {rank: 1, number: 90}
        goose:
          who: Dumpling
          at: deep
          look: A stout grey goose, with a knowing eye.
          text: She sits in their midst, on a cushion.
          wants: barley, then the south
          manner: Bites anyone but Annika. Honks when carried, and the pilgrims then pick each other up and follow.
          threat: {rank: 2}
      uses:
      - A sack of barley, soaked in beer, lies <nook>. A drunk goose means ninety people lying down.
      - A red cloak hangs <spot>. Whoever wears it near the goose is charged by the whole flock [harm 3 dodge].
      - A fox [threat 2] is caged <spot>, as the Devil. Loosed, it starts a stampede in any chosen direction.
      levers:
      - at: side
        text: A stray gander stands <spot>, magnificent and too fat to fly. Dumpling would stay for him, and so would the flock.
        snag: He is savage [threat 3], and must be carried in past the deacons, looking like a revelation.
        rumour: There is a second goose at <where>, and nobody has dared tell Blaise.
      - at: far
        text: Wing shears lie <nook>. Clipped, Dumpling cannot fly for a year.
        snag: It takes three rounds, out of the pilgrims’ sight, or they will do the same to their arms.
        rumour: The poultrymen dropped their clippers at <where>.
      secrets:
      - at: near
        text: A pilgrim’s diary lies <nook>. Soldiers burned their town the day after the goose led them out. She has never been wrong.
        out: Blaise tells the party, when they have the upper hand, that the goose has led them from a fire, a flood and a plague. Something must be coming here, too.
        end: If the flock is kept here, a hard winter kills twenty. If somebody leads it south on foot, all live.
        rumour: One of them keeps a list at <where>, of all the times that she was right.
      steps:
      - text: The goose takes a walk, and ninety people follow her through whatever is in the way [harm 1 dodge].
        move: {goose: far, flock: far}
      - text: The poultrymen attack the deacons. Both sides demand the party’s help, and go for them if refused.
        move: {annika: hub}
      - text: The goose runs for the way out, flapping. So does everyone [harm 2 dodge].
        move: {goose: door, flock: door}
      - text: She leaves by the nearest cliff. The pilgrims follow, briefly.
        move: {goose: gone, flock: gone}
      gate:
        text: This way is a foot deep in tar and feathers, still hot [harm 2 endure].
        ways: Lay wings across it, wait for it to set, or ride on a pilgrim.
      wandering:
      - A test pilot comes down on the party, with both doors open [harm 2 dodge].
      - Four heretics [threat 2], who follow a duck, want to know where the party stands.
      - A poulterer [threat 2] has pre-sold the goose by the slice, and removes rivals.
      errands:
      - goal: a decoy goose
        lead: A wildfowler has made his hide in here.
        text: A wooden goose on wheels stands <spot>, covered by a punt gun on a tripwire [harm 3 dodge]. In poor light, the pilgrims would follow it anywhere, and do nothing at all when it did.
      - goal: Dumpling’s nest
        lead: A trail of grey down leads in.
        text: Three golden eggs lie <nook>, and a python [threat 3] is deciding about them. Shown them, Dumpling sits for a month, and so does everyone else.
      ends:
      - If the pilgrims live, Annika hands over a golden egg [worth 3]. Several of them take to following the party.
      - If the goose is killed, they all lie down, and do not get up.
