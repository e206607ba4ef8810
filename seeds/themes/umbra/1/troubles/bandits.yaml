troubles:
  bandits:
    about: Outlaws, robbers and murderers on the road.
    signs:
    - A slit purse lies <spot>, black with old blood.
    - Cut ropes lie <nook>, stiff with blood.
    - A lookout has whittled a heap of shavings <spot>.
    - Dead men’s clothes are piled <spot>, with the pockets cut.
    - A reward notice is pinned <spot>, by a knife.
    - A fire has been stamped out <spot>, lately.
    - A gag lies <nook>, beside a broken tooth.
    - A woman’s trunk lies <spot>, with its lining ripped.
    - Notches are cut <spot>, in groups of five.
    - A horse has been butchered <spot>, still in harness.
    - A ransom note lies <nook>, wrapped round a lock of hair.
    - A shallow grave <spot> has been opened by foxes.
    - A child’s coral is trodden into the ground <spot>.
    - A cudgel is hidden <nook>, where a hand would fall.
    - A tripwire has been laid <spot>, and has rusted through.
    spread:
    - The robbers fall back on this place when they are pressed.
    - Travellers who would fetch no ransom were walked in here.
    - A share of the plunder was hidden here, by a man since hanged.
    - The sheriff’s men searched here once, and two of them were never found.
    - An older gang died here, by one another’s knives.
    - Stolen beasts are driven through here, to lose their tracks.
    plots:
    - titles: [The Toll of Fingers, The Unpaid Ransom, Red Maud’s Captives]
      avoid: [wreck]
      shape: heist
      opening: Red Maud has camped here, out of the sheriff’s reach. She holds five travellers, and sends a finger home each day until she is paid. She is leaving tonight, and will kill those whose families cannot pay. Her band lives in dread of the people that it has murdered.
      hook: A miller’s wife opens a cloth, and shows you three small fingers. The ransom is more than the mill is worth. She has raised a tenth of it, and it is yours if you will go in and bring out her daughter, and whoever else is there.
      rule: The band believes that its victims walk. Any bandit who has no light, and hears a victim’s name, flees.
      rulings:
      - The miller’s wife tells the party one such name, Tom Reeve.
      - A hit puts out a torch or lantern. Maud’s is chained to her wrist.
      - Maud and her dogs fear no names.
      tick: when a bandit raises the alarm
      solution:
      - The party puts out lights, and works round the camp at <at hub>.
      - They find the captives, at <at deep>, and steal the key from Maud.
      - They slip five maimed people out in the dark, then quiet the band’s victims.
      showdown:
        begins: When the captives’ irons come off, Maud starts her last round, with her lantern and her dogs.
        each-round: Any light or noise from the party brings a dog. Its barking brings Maud, and every bandit who has a torch.
        won: Get the captives out at <at door>. In the dark, bandits take them for the dead, and let them pass.
        lost: Maud kills the miller’s girl. The other four are chained again, beside the fire.
        after: Three of the band’s victims [threat 2] rise and follow the captives, groping for their lost fingers. No wound stops them for long. They rest when given the bones that Maud buried at <at side>.
      pieces:
        maud:
          who: Red Maud
          at: side
          look: A grey-haired woman, with a necklace of small bones.
          text: She whets a cleaver <spot>, between two dogs [threat 2].
          wants: to be feared
          manner: Bargains coldly, and takes no part payment. Attacked early, she falls back on the band, and has a captive killed.
          threat: {rank: 4, armour: 1}
          special: Her cleaver takes a hand [harm 2 dodge].
        band:
          who: the band
          at: hub
          look: A dozen ragged men, crowded close round a great fire.
          text: They drink <spot>.
          wants: to see the dawn
          manner: Go off in pairs for wood, with one torch. The youngest, Pim, feeds the captives, and tells the rule to anyone kind.
          threat: {rank: 1, number: 12}
        held:
          who: the captives
          at: deep
          look: Five people in leg irons, with their hands wrapped in rags.
          text: They sit <spot>, watched by Maud’s lieutenant [threat 2].
          wants: to go home
          manner: Are chained to one stone, and cannot climb or hold weapons. One is the miller’s girl, and another a rich merchant.
      uses:
      - A victim has scratched his name, Hal Dunn, <spot>, beside a set of empty irons.
      - A murdered man’s shirt lies <nook>. Bandits take its wearer for him, and will not come close.
      - The ransoms [worth 4] are buried <spot>, under a cocked crossbow [harm 3 dodge].
      levers:
      - at: side
        text: The key to the irons hangs <spot>, within Maud’s sight. It opens them in silence, as no hammer will.
        snag: She attacks whoever reaches for it. A panic, or word of a ransom, draws her away.
        rumour: Maud keeps the key to the irons at <where>.
      - at: far
        text: The band’s firewood and torches are stacked <spot>. If they are soaked, only Maud has a light.
        snag: Two bandits [threat 1] are loading up, and are missed if they do not return.
        rumour: They burn a cartload every night, and keep it at <where>.
      secrets:
      - at: far
        text: Pim’s knife lies <nook>, wrapped in rag. He is made to do the cutting, and has killed four.
        out: Pim runs after the party. The miller’s girl says that he saved her life, and the merchant that he took his fingers. Both are true. Hand him over, or hide him.
        when: after
        end: If Pim is handed over, he hangs at fifteen. If he is let go, the merchant pays nothing, and informs.
        rumour: The youngest bandit goes to <where> to weep.
      steps:
      - text: Maud goes to take the day’s fingers, and leaves her key behind.
        move: {maud: deep}
      - text: The band searches as far as <at near>, in fours, killing any stranger.
        move: {band: near}
      - text: Maud has the captives dragged to the fire, and the band gathers there.
        move: {maud: hub, held: hub, band: hub}
      - text: The band moves on with the merchant. The other four are left where they knelt.
        move: {held: gone, maud: gone, band: gone}
      gate:
        text: Two sentries [threat 1] hold a barricade here, by the light of one lantern.
        ways: Break the lantern and call a name, come as ransom bearers, or rush them before they shout.
      wandering:
      - A half-starved dog [threat 2] has caught the party’s scent.
      - A murdered captive [threat 2] gropes along with fingerless hands, and attacks whoever he touches.
      - A tripwire brings down a deadfall [harm 2 dodge].
      errands:
      - goal: the sheriff’s men
        lead: Hoofprints go in, and do not come out.
        text: Three troopers [threat 2 armour 1] are trapped here, in a staked pit [harm 2 dodge]. Pulled out, they hold any one path against the band.
      - goal: Maud’s daughter
        lead: A child’s shoe lies at the way in.
        text: Maud’s own girl is hidden <spot>, with a nurse [threat 3]. Maud would trade the key for her, and then come after the party.
      ends:
      - If the girl comes home, the mother pays her tenth [worth 2]. Each other captive’s family sends something later [worth 2].
      - If Maud gets away, she has new captives by spring.
    - titles: [The Hungry Company, Seed Corn, What the Winter Left]
      avoid: [priory, sewer, sunken-temple, wizards-tower, wreck]
      shape: two-factions
      opening: Starving peasants under Wat Hollin have seized the abbey’s grain, and fled here with it and a hostage monk. The abbey’s bailiff has followed with mercenaries. The grain is next year’s seed for the whole valley, and part of it is black with a rot that drives men mad.
      hook: The abbey’s cellarer offers you silver to recover forty sacks and one monk from outlaws. A mile on, a woman with a dead baby on her back asks you to keep the soldiers off, for one night, so that her other children can eat.
      rule: Whoever eats the black grain, or breathes its smoke, sees devils [harm 0 resist], and attacks the nearest person.
      rulings:
      - A handful on a fire fills one location.
      - A soaked rag over the mouth stops the smoke. A fit ends when the sufferer is held down and given water.
      - Brother Luke can tell the black sacks from the sound.
      tick: when the party kills for either side
      solution:
      - The party hears Strake, at <at near>, and meets the madmen, at <at hub>.
      - They hear Wat, free the monk, and read the grain book.
      - They make terms over the sacks, then save two children from their mother.
      showdown:
        begins: When the party brings the two sides together, at <at deep>, Wat stands over the sacks with a torch. Strake’s men wind their crossbows.
        each-round: Whenever Strake refuses an offer, his men shoot the speaker [harm 2 dodge]. Whenever Wat does, he fires a sack, and its smoke brings the madness.
        won: Strike a bargain. Wat trades the seed for bread until spring. Strake has a secret barn, and opens it and spares Wat if he is exposed or overpowered.
        lost: Half of the seed burns, and Wat is shot dead. His people fight on over the rest.
        after: Wat’s wife has eaten the black bread. She has taken her two children to <at hub>, with a scythe [threat 3], to cut the devils out of them. She must be held down, and given water.
      pieces:
        bailiff:
          who: Bailiff Strake
          at: near
          look: A thin man in black, and six soldiers in mail.
          text: He waits <spot>, with his mercenaries [threat 2 armour 2].
          wants: the grain, and Wat’s head
          manner: Pays [worth 3] to have Wat brought out. He does not care that the grain is tainted.
          threat: {rank: 2, armour: 1}
          special: His men’s crossbows fire first [harm 2 dodge].
        wat:
          who: Wat Hollin
          at: deep
          look: An old soldier, among starved people with scythes and children.
          text: He grinds grain <spot>, with thirteen others [threat 1].
          wants: to feed them
          manner: Will burn it all before he yields. He calls the rot an abbey lie, unless Luke says it.
          threat: {rank: 3}
        mad:
          who: the madmen
          at: hub
          look: Four men with black fingers, shuddering and sobbing.
          text: They circle <spot>.
          wants: to kill the devils
          manner: Take everyone for a devil, and attack. Given water, they say what they ate, and where the monk is.
          threat: {rank: 2, number: 4}
      uses:
      - A split sack of black grain lies <spot>, among dead rats.
      - A brazier burns <spot>, beside a trough and some rags.
      - The abbey’s strongbox [worth 3] lies <spot>. A huge smith [threat 4], maddened by the grain, kills whoever comes near.
      levers:
      - at: far
        text: Brother Luke, the hostage, is tied <spot>. Once Wat has heard him on the rot, Wat burns nothing.
        snag: The black grain has made him violent [threat 1]. He needs water, and must be carried.
        rumour: They keep the monk at <where>, and he has been screaming.
      - at: side
        text: The abbey’s grain book lies <nook>. Strake has been selling from a second barn. Threatened with that, he will feed Wat’s people.
        snag: Strake has its reader shot, if he hears of it before the parley.
        rumour: The bailiff’s clerk lost a satchel at <where>.
      secrets:
      - at: side
        text: A note from the abbot lies <nook>. He knew that the sacks were tainted, and left them unguarded on purpose.
        out: Luke says that the abbot knew of the rot, and meant them to steal it. Wat’s people would burn the abbey, and its infirmary. Tell them, or keep silent.
        when: after
        end: If Wat’s people are told, the abbey burns. If not, the abbot does it again next famine.
        rumour: A sealed note was sewn into a sack at <where>.
      steps:
      - text: The madmen go to <at near>, and fall on whoever is there.
        move: {mad: near}
      - text: Strake’s men move up to <at hub>, shooting on sight.
        move: {bailiff: hub}
      - text: Wat’s people eat, and go mad. Strake’s men go in among them.
        move: {bailiff: deep}
      - text: The grain burns. There is no seed, and next year is worse.
        move: {wat: gone, bailiff: gone}
      gate:
        text: Scythe blades are set in a hedge of stakes here [harm 2 dodge], with two starved pickets [threat 1].
        ways: Offer food, come with Wat’s word, or pull the stakes under a shield.
      wandering:
      - A child with black lips tells the party what is standing behind them.
      - Two mercenaries [threat 2 armour 2] are killing stragglers for the bounty.
      - Maddened crows come down in a mass [harm 1 dodge].
      errands:
      - goal: the second barn
        lead: A trickle of clean barley leads in.
        text: Twenty sound sacks are hidden here, with Strake’s watchman [threat 3]. They are enough to feed Wat’s people, with the seed untouched.
      - goal: the herb wife
        lead: Bunches of mistletoe hang at the way in.
        text: A herb wife is barricaded <spot> against two of the mad [threat 2]. Her brew cures the rot’s madness, and there is enough for ten.
      ends:
      - If the sound grain is saved and shared, the valley sees another harvest. The cellarer pays [worth 2].
      - If Strake wins outright, he pays in full, and hangs nine along the road.
    - titles: [Nine Years of Travellers, The Cold Spots, Storm-Bound]
      scale: place
      avoid: [sewer, sunken-temple, wreck]
      shape: whodunnit
      opening: This is the only shelter on a long road, and some who use it are never seen again. Tonight six are storm-bound, and one is already missing. They blame a tinker. The killers are Dame Orrel and her son Davy, who pose as pilgrims, and have preyed here for nine years.
      hook: The storm drives you in among strangers. A wool merchant stepped away an hour ago, and only blood has been found. A soldier has a tinker by the throat. The merchant’s daughter begs you to find her father, before they hang the wrong man.
      rule: The murdered linger here as cold spots. Whoever stands in one feels the death blow [harm 1 endure], and learns the last thing that the victim noticed.
      rulings:
      - Each location has one, where breath shows.
      - The first one tried gives a smell of cloves, the second bare footsteps, and all others an old woman’s whisper.
      - Anyone pushed into one loses a round.
      tick: when one of the party goes off alone
      solution:
      - The party hears the case against the tinker, at <at near>, and tries the cold spots.
      - They search <at side>, <at far> and <at deep>, while someone picks off stragglers.
      - They accuse the old woman, then face her buyer.
      showdown:
        begins: When the party accuses anyone, the soldier gathers the travellers at <at near>. He will hang one person tonight.
        each-round: He strikes whoever makes a charge without a proof. Davy follows anyone who leaves to fetch one, and attacks.
        won: Convince the soldier that it was Orrel, with three proofs. She puts out the lamp, and Davy fights in the dark until she is seized.
        lost: The soldier hangs whoever was wrongly named, or else the tinker. The merchant’s daughter is dead by morning.
        after: The storm drops. The buyer of Orrel’s plunder [threat 3] comes to <at door> with three men [threat 1], to kill the witnesses. They know nothing of the cold spots, and run if he falls.
      pieces:
        guests:
          who: the soldier
          at: near
          look: A soldier, holding a tinker with a split lip. A girl is weeping.
          text: He has a rope ready <spot>.
          wants: to see morning
          manner: Found the merchant’s knife on the tinker, who smells of cloves. Only three proofs will move him.
          threat: {rank: 2}
        orrel:
          who: Dame Orrel
          at: hub
          look: A bent old pilgrim, with a handwritten pass hung at her neck.
          text: She warms clove-scented broth <spot>.
          wants: no witnesses
          manner: Says that she is a stranger here. She pities the tinker, and sends people on errands, alone.
          threat: {rank: 2}
          special: Her broth brings sleep [harm 1 endure].
        son:
          who: Davy
          at: side
          look: A huge, silent pilgrim, whose cloak hides his feet.
          text: He tells his beads <spot>.
          wants: his mother’s approval
          manner: Will not speak without Orrel’s leave. He follows anyone who goes off alone. Attacked, he calls on the soldier.
          threat: {rank: 4}
          special: His leaded staff breaks a skull from behind [harm 3 dodge].
      things:
      - at: side
        text: The merchant’s purse is hidden <nook>, in Orrel’s scrip, with a twist of cloves.
        rumour: Somebody keeps going back to <where>.
        proof: yes
      - at: far
        text: The merchant lies senseless <spot>, among bare footprints that fit Davy. Tended, he says that he gave the tinker his knife to grind.
        rumour: Someone heard groaning at <where>.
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
        text: A dead man’s cloak hangs <spot>. Laid out like a lone sleeper, it would draw Davy’s blow, which counts as a proof.
        snag: The soldier must be brought to watch. Davy then runs to Orrel.
        rumour: Somebody’s things have hung at <where> for years.
      secrets:
      - at: far
        text: A child’s chain and shoe lie <nook>. Davy was a traveller’s baby. Orrel killed his parents, and kept him.
        out: Davy asks who will tell him what to do now. Orrel stole him from his cradle, and he has killed forty for her. Let the soldier hang him, or take him.
        when: after
        end: If Davy is spared, someone must keep him for life.
        rumour: Orrel forbids her son to search <where>.
      steps:
      - text: Orrel sends the merchant’s daughter to <at door> for water. Davy follows her.
        move: {son: door}
      - text: Orrel goes to smother the merchant. The footprints remain a proof.
        move: {orrel: far}
      - text: The soldier knots his noose. Davy waits at <at hub>, to strike the last who passes.
        move: {son: hub}
      - text: The tinker hangs, and the rest are killed in their sleep. Two pilgrims leave at dawn.
        move: {guests: gone, orrel: gone, son: gone}
      gate:
        text: A trapdoor is hidden in this way, over spikes [harm 2 dodge]. The air above it is bitterly cold.
        ways: Bridge it, probe ahead, or step where the bare footprints do.
      wandering:
      - A stone has been loosened above the path, and falls [harm 2 dodge].
      - A starved dog [threat 2] is digging at an old grave.
      - A cold spot drifts over someone, and they feel the blow [harm 1 endure].
      errands:
      - goal: one who lived
        lead: Someone has scratched a warning at the way in.
        text: A man with a dented skull lives <spot>, like an animal [threat 2]. He screams at the smell of cloves. Brought to Orrel, he is a proof.
      - goal: the thief-taker
        lead: A broken staff of office lies here.
        text: A thief-taker’s body lies here, in a flooded hole [harm 2 endure]. His warrant describes them both, and is a proof.
      ends:
      - If the pair are stopped, the cold spots are gone by dawn. The merchant, if he lives, pays well [worth 3].
      - If not, ten more travellers die here by spring.
