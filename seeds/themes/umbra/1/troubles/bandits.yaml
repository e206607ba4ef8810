troubles:
  bandits:
    about: Outlaws, robbers and murderers on the road.
    signs:
    - A slit purse lies <spot>, with one bad penny.
    - Cut ropes lie <nook>, stiff with blood.
    - A lookout has whittled a heap of shavings <spot>.
    - Odd boots are piled <spot>, the good ones gone.
    - A reward notice is pinned <spot>, by a knife.
    - A fire has been stamped out <spot>, lately.
    - Loaded dice lie <nook>, beside a tooth.
    - A woman’s trunk lies <spot>, with its lining ripped.
    - Notches are cut <spot>, in groups of five.
    - A horse has been butchered <spot>, unskilfully.
    - A ransom note lies <nook>, with three spellings tried.
    - A shallow grave <spot> has been opened by foxes.
    - A child’s coral is trodden into the ground <spot>.
    - A cudgel is hidden <nook>, where a hand would fall.
    - A tripwire has been laid <spot>, and has rusted through.
    spread:
    - The robbers fall back on this place when they are pressed.
    - Travellers who would fetch no ransom were walked in here.
    - A share of the plunder was hidden here, by a man since hanged.
    - The sheriff’s men searched here once, and came out two short.
    - An older gang held this place, until they quarrelled.
    - Stolen beasts are driven through here, to lose their tracks.
    plots:
    - titles: [The Toll of Fingers, Ransom by Inches, Red Maud’s Guests]
      avoid: [wreck]
      shape: heist
      opening: Red Maud holds five travellers here, and sends a finger home each day until she is paid. One family cannot pay. She is breaking camp tonight, and does not carry spare mouths. Her band is twenty strong, drunk, and afraid of the dark.
      hook: A miller’s wife opens a cloth, and shows you three small fingers. The ransom is more than the mill is worth. She has raised a tenth of it, and it is yours if you will go in and bring out her daughter, and whoever else is there.
      rule: The band believes that its victims walk. Any bandit who is alone in the dark, and hears a dead person’s name, flees or freezes.
      rulings:
      - Three or more together, or any with a light, stand and fight.
      - The names are scratched up wherever prisoners were kept. Maud is not afraid.
      tick: whenever a bandit raises the alarm
      solution:
      - The party puts out lights and picks off sentries, working round the camp at <at hub>.
      - They reach the captives at <at deep>, and get their irons off.
      - They bring five maimed people out, with Maud behind them.
      showdown:
        begins: Maud finds the irons empty. She comes with a lantern, her dogs, and every bandit who has not fled.
        each-round: The captives cross one path. Maud attacks the rearmost, and four bandits join her if any light is burning.
        won: Get them through <at door>, or kill Maud. If her lantern is broken and a name is called, her men desert her.
        lost: She takes back whoever fell, and offers to trade them for the miller’s girl. The party has until the next step.
      pieces:
        maud:
          who: Red Maud
          at: side
          look: A grey-haired woman, with a necklace of small bones.
          text: She counts ransoms <spot>, between two dogs [threat 2].
          wants: to be feared
          manner: Bargains coldly, and keeps her word to the letter. She kills one captive if threatened.
          threat: {rank: 4, armour: 1}
          special: Her cleaver takes a hand [harm 2 dodge].
        band:
          who: the band
          at: hub
          look: A dozen ragged men, crowded round too large a fire.
          text: They drink <spot>.
          wants: light and company
          manner: Go off in pairs for wood and water. Together they overwhelm anyone. The youngest, Pim, feeds the captives, and would help.
          threat: {rank: 1, number: 12}
        held:
          who: the captives
          at: deep
          look: Five people in leg irons, with their hands wrapped in rags.
          text: They sit <spot>, watched by one sentry [threat 2].
          wants: to keep what they have left
          manner: Cannot climb or hold weapons. They know six names of the dead. The merchant among them offers double to be taken first.
      uses:
      - Names are scratched <spot>, eleven of them, beside a set of empty irons.
      - A dead man’s white shirt and a pot of glowing fungus lie <nook>.
      - The ransoms [worth 4] are buried <spot>, under a cocked crossbow [harm 3 dodge].
      levers:
      - at: side
        text: The key to the irons hangs <spot>, within Maud’s sight. Without it they must be hammered off, which is heard everywhere.
        snag: She leaves it only to put down a panic, or to meet someone bringing a ransom.
        rumour: The chief keeps her keys by her, at <where>.
      - at: far
        text: The band’s firewood and lamp oil are stacked <spot>. Soaked or stolen, they leave the camp dark by the next step.
        snag: Two bandits [threat 1] come every turn, and are missed if they do not return.
        rumour: They burn a cartload every night, and keep it at <where>.
      secrets:
      - at: far
        text: A shallow grave lies <spot>, with a token from Pim. He does the cutting, because he is gentlest, and has killed four.
        out: At the way out, Pim asks to come too. The miller’s girl says that he saved her life, and the merchant that he took his fingers. Both are true.
        end: If Pim is handed over, he hangs at fifteen. If he is let go, the merchant pays nothing, and informs.
        rumour: The boy goes to <where> to be sick.
      steps:
      - text: Maud goes to take the day’s fingers, and doubles the sentry.
        move: {maud: deep}
      - text: The band sweeps the place with torches, four together, killing whatever it finds.
        move: {band: near}
      - text: Maud has the captives dragged to the entrance, to sort those worth carrying.
        move: {maud: door, held: door}
      - text: The band moves on with the merchant. The other four are left where they knelt.
        move: {held: gone, maud: gone, band: gone}
      gate:
        text: Two sentries [threat 2] and a lantern hold a barricade here.
        ways: Break the lantern and call a name, come as ransom bearers, or rush them before they shout.
      wandering:
      - One of Maud’s dogs [threat 2] comes by with something in its mouth.
      - A real ghost [threat 2] gropes along with fingerless hands, and cannot tell friend from foe.
      - A deadfall of logs, meant for the sheriff [harm 2 dodge].
      errands:
      - goal: the sheriff’s men
        lead: Hoofprints go in, and do not come out.
        text: Three troopers [threat 2 armour 1] are trapped <spot>, in a staked pit [harm 2 dodge]. Pulled out, they hold any one path against the band.
      - goal: Maud’s daughter
        lead: A child’s shoe lies at the way in.
        text: Maud’s own girl is hidden <spot>, with a nurse [threat 3]. Maud would trade every captive for her, and then hunt the party for life.
      ends:
      - If the girl comes home, the mother pays her tenth [worth 2]. Each other captive’s family sends something later [worth 2].
      - If Maud gets away, the party receives a small parcel in spring.
    - titles: [The Hungry Company, Seed Corn, What the Winter Left]
      avoid: [sewer, sunken-temple, wizards-tower, wreck]
      shape: two-factions
      opening: Starving peasants under Wat Hollin have seized the abbey’s grain, and hold it here with a monk as hostage. The abbey’s bailiff has come with mercenaries. The grain is next year’s seed for the whole valley, and part of it is black with a rot that drives men mad.
      hook: The abbey’s cellarer offers you silver to recover forty sacks and one monk from outlaws. A mile on, a woman with a dead baby on her back asks you to keep the soldiers off, for one night, so that her other children can eat.
      rule: Whoever eats or breathes the black grain sees devils, and attacks the nearest person for a minute [harm 1 resist].
      rulings:
      - A handful thrown on a fire fills one location with it.
      - Black sacks smell of fish. A wet cloth over the face keeps it out.
      tick: whenever someone is killed
      solution:
      - The party hears the bailiff, at <at near>, and Wat, at <at deep>. Each wants a way in or out.
      - They find out which sacks are rotten, as people on both sides begin to rave.
      - They stand between the two when the attack comes.
      showdown:
        begins: The mercenaries advance behind shields. Wat puts a torch to the sacks, and the smoke is black.
        each-round: The mercenaries attack Wat’s side, and the party if it is in the way. From the second round, everyone unmasked must save against the smoke.
        won: Bring down the bailiff or Wat, and that side yields. Or douse the fire, which takes two rounds, and show both leaders the rot.
        lost: The grain burns, and the mad of both sides scatter through the place. The children are still in there.
      pieces:
        bailiff:
          who: Bailiff Strake’s men
          at: near
          look: Six mailed men, and a thin one with a list.
          text: They sharpen stakes <spot>.
          wants: the grain, and Wat’s head
          manner: Strake pays [worth 3] for a way past the pickets. He would leave ten sacks, if he could report them spoiled.
          threat: {rank: 2, number: 6, armour: 2}
          special: Their crossbows fire first [harm 2 dodge].
        wat:
          who: Wat Hollin’s people
          at: deep
          look: Fourteen people like bundles of sticks, with scythes and children.
          text: They are grinding grain <spot>.
          wants: to eat
          manner: Will burn it all before they yield. Wat would give up himself and the monk, for enough to reach spring.
          threat: {rank: 1, number: 14}
          special: Wat was a soldier [threat 3].
        mad:
          who: the first to eat
          at: hub
          look: Four men with black fingers, dancing and sobbing.
          text: They circle <spot>.
          wants: to kill the devils
          manner: Attack anything with a face. They grow calm if held down and given water, and can say what they ate.
          threat: {rank: 2, number: 4}
      uses:
      - A split sack of black grain lies <spot>, among dead rats.
      - A brazier burns <spot>, beside a trough and some rags.
      - An ox [threat 4] that has been at the sacks stands <spot>, over the abbey’s strongbox [worth 3].
      levers:
      - at: far
        text: Brother Luke, the hostage, is tied <spot>. He can sort sound grain from black, and both sides would believe him.
        snag: He was fed from a black sack, and bites [threat 1]. He needs water, and a turn’s quiet.
        rumour: They keep the monk at <where>, and he has been screaming.
      - at: side
        text: The abbey’s true grain book lies <nook>. It shows a second barn, full, which Strake has been selling from.
        snag: Strake kills whoever has it, if he can do so unseen. Before his men, he must bargain.
        rumour: The bailiff’s clerk lost a satchel at <where>.
      secrets:
      - at: side
        text: A note from the abbot lies <nook>. He knew that the sacks were tainted, and left them unguarded on purpose.
        out: When terms are near, Brother Luke says that the abbot meant them to steal it. Wat’s people will march on the abbey if they hear. He asks whether to tell them.
        end: If they hear, the abbey burns with its infirmary. If not, the abbot does it again next famine.
        rumour: A sealed note was sewn into a sack at <where>.
      steps:
      - text: The mad go roaming, and fall on the first people that they meet.
        move: {mad: near}
      - text: The mercenaries move up, shooting at anything in rags.
        move: {bailiff: hub}
      - text: Wat’s people eat. The mercenaries go in among them.
        move: {bailiff: deep}
      - text: The grain burns. There is no seed, and next year is worse.
        move: {wat: gone, bailiff: gone}
      gate:
        text: Scythe blades are set in a hedge of stakes here [harm 2 dodge], with two starved pickets [threat 1].
        ways: Offer food, come with Wat’s word, or pull the stakes under a shield.
      wandering:
      - A child with black lips tells the party what is standing behind them.
      - Two mercenaries [threat 2 armour 2] are paid by the head, and ask no names.
      - Maddened crows come down in a mass [harm 1 dodge].
      errands:
      - goal: the second barn
        lead: A trickle of clean barley leads in.
        text: Twenty sound sacks are hidden <spot>, with Strake’s watchman [threat 3]. They are enough to feed Wat’s people, with the seed untouched.
      - goal: the herb wife
        lead: Bunches of mistletoe hang at the way in.
        text: A herb wife is barricaded <spot> against two of the mad [threat 2]. Her brew cures the rot’s madness, and there is enough for ten.
      ends:
      - If the sound grain is saved and shared, the valley sees another harvest. The cellarer pays [worth 2], grudgingly.
      - If Strake wins outright, he pays in full, and hangs nine along the road.
    - titles: [The Good Host, Beds for Travellers, Nobody Leaves Hungry]
      scale: place
      avoid: [sewer, sunken-temple, wreck]
      shape: whodunnit
      opening: Travellers shelter here from the weather, and some are never seen again. Tonight six are storm-bound, and one is already missing. They blame a tinker. The killers are Dame Orrel and her son, who pose as stranded pilgrims, and have worked this road for nine years.
      hook: The storm drives you in among strangers. A wool merchant went to see to his mule an hour ago, and only his hat has been found. A soldier has a tinker by the throat. The merchant’s daughter begs you to find her father, before they hang the wrong man.
      rule: The murdered here are cold spots in the air. Whoever stands in one feels how that person died, and may ask them one yes-or-no question.
      rulings:
      - There is one in every location. It hurts [harm 1 endure].
      - They were all struck from behind, and know only sounds and smells.
      tick: whenever anyone goes off alone
      solution:
      - The party questions the travellers at <at near>, and the dead wherever it finds them.
      - They search <at side>, <at far> and <at deep>, while someone picks off stragglers.
      - They accuse the old woman, with her son behind them.
      showdown:
        begins: Accused, Dame Orrel weeps, and knocks over the only lamp. Her son is already in the dark.
        each-round: The son strikes one person from behind. Orrel knifes whoever comes to comfort her. If there is light, one proof can be shown.
        won: At the second proof the soldier joins the party. The pair fight until one falls, and then the other surrenders.
        lost: They drag the fallen to <at deep>, to be stripped. Those who fled are hunted until morning.
      pieces:
        guests:
          who: the travellers
          at: near
          look: A soldier, a weeping girl and a tinker with a split lip.
          text: They huddle <spot>.
          wants: to see morning
          manner: The soldier will hang the tinker unless shown better. The girl saw her father share a clove sweet with somebody.
          threat: {rank: 2, number: 3}
        orrel:
          who: Dame Orrel
          at: hub
          look: A bent pilgrim, smelling of cloves, with a pot of broth.
          text: She ladles it out <spot>.
          wants: one more good night
          manner: Says that she has never been here before, but never stumbles in the dark. She sends people on small errands, alone.
          threat: {rank: 2}
          special: Her broth brings sleep [harm 1 endure].
        son:
          who: Big Davy
          at: side
          look: A huge, slow man with a pilgrim’s staff, shod in lead.
          text: He is washing his hands <spot>.
          wants: to please Mother
          manner: Plays the simpleton, and goes barefoot. He follows anyone who leaves the others. Asked kindly what he does, he tells.
          threat: {rank: 4}
          special: His first blow from behind fells anyone [harm 3 dodge].
      things:
      - at: side
        text: The merchant’s purse is hidden <nook>, in a pilgrim’s scrip, with a twist of cloves.
        rumour: The big pilgrim keeps going back to <where>.
        proof: yes
      - at: far
        text: The merchant lies <spot>, barely breathing. The dent in his skull fits a staff, and bare footprints lead away.
        rumour: The mule will not leave <where>.
        proof: yes
      - at: deep
        text: Forty pairs of boots are stacked <spot>. Each is ticketed with a price, in the writing on Orrel’s pilgrim pass.
        rumour: There is a smell of old leather at <where>.
        proof: yes
      uses:
      - A poke of meal lies <nook>. Spread behind the party, it shows who is following.
      - A noose of wire hangs <spot>, at neck height [harm 2 dodge]. A cold spot beside it gives warning.
      - Nine years’ takings [worth 4] lie <spot>, under a slab that is propped to fall [harm 3 dodge].
      levers:
      - at: door
        text: A dead man’s cloak and hat hang <spot>. Stuffed, and left sitting alone, they would draw Davy’s blow before witnesses.
        snag: The soldier must be brought to watch, in silence. Davy then fights to kill everyone who saw.
        rumour: Somebody’s things have hung at <where> for years.
      secrets:
      - at: far
        text: A child’s cot stands <spot>, with a chain. Davy was a traveller’s baby. Orrel killed his parents, and kept him.
        out: Beaten, Davy asks who will tell him what to do now. The soldier wants to hang him beside her. He has killed forty, and does not know that it was wrong.
        end: If he is spared, someone must keep him for life. Told of his parents, he kills Orrel himself.
        rumour: Something at <where> has been kept from the big man.
      steps:
      - text: Orrel sends the girl for water, and Davy follows her.
        move: {son: door}
      - text: Orrel goes to finish the merchant, and puts out every light on her way.
        move: {orrel: far}
      - text: The soldier hangs the tinker. Davy comes for whoever is last in the party’s line.
        move: {son: hub}
      - text: The travellers drink the broth, and sleep. In the morning two pilgrims go on their way.
        move: {guests: gone, orrel: gone, son: gone}
      gate:
        text: A trapdoor is hidden in this way, over spikes [harm 2 dodge]. The air above it is bitterly cold.
        ways: Ask the dead, probe ahead, or step where the bare footprints do.
      wandering:
      - The merchant’s mule [threat 2] bolts through, mad with fright.
      - Orrel’s fence and his man [threat 2] arrive early, with an empty cart.
      - A cold spot drifts over someone, and they feel the blow [harm 1 endure].
      errands:
      - goal: one who lived
        lead: Someone has scratched a warning at the way in.
        text: A man with a dented skull lives <spot>, like an animal [threat 2]. He screams at the smell of cloves. Brought to Orrel, he is a proof.
      - goal: the thief-taker
        lead: A broken staff of office lies here.
        text: A thief-taker’s body lies <spot>, in a flooded hole [harm 2 endure]. His warrant describes them both, and is worth two proofs.
      ends:
      - If the pair are stopped, the cold spots are gone by dawn. The merchant, if he lives, pays well [worth 3].
      - If not, there are fifty pairs of boots by spring.
