troubles:
  grave-robbers:
    about: Tomb robbers, body snatchers, and the undead that they wake.
    signs:
    - A headstone lies <spot>, being used as a table.
    - Somebody’s Sunday suit is folded <nook>, slit up the back.
    - Two pennies lie <nook>, still a little eye-shaped.
    - A sack <spot> is marked TURNIPS, and has a parting.
    - A coffin bell has been stuffed with wool and left <nook>.
    - Funeral notices are pinned up <spot>, the best ones ringed.
    - A rope with a padded hook is coiled <spot>.
    - A wooden spade, for quiet digging, leans <spot>.
    - Coffin handles have been sorted by metal <nook>.
    - A shroud hangs drying <spot>, with the name tape unpicked.
    - A price list is chalked <spot>. Tall people cost extra.
    - Grave clay has been scraped off boots <spot>, in four sizes.
    - A jar of teeth lies <nook>, labelled Seconds.
    - A wreath lies <spot>, its card altered three times.
    - A dark lantern has been left <nook>, still warm.
    spread:
    - A fence used to meet the diggers here, and paid by weight.
    - Whatever the robbers were too frightened to sell was put in here.
    - A sexton followed the thieves this far, and has not been seen since.
    - The robbers sorted their takings here, and left in too much of a hurry to finish.
    - Something was dragged in here from a graveyard, and not all of it was dragged out.
    - A lookout was posted here, and has not been told that the plan has changed.
    plots:
    - titles: [Grave Goods, The Warden Walks, Every Last Ring]
      shape: hunter
      opening: Robbers broke into a king’s new barrow and found a servant, Ansa, buried alive in a gold collar. They fled with her and the gold, and are hiding here. The barrow’s bronze Warden has come to take it all back, and her with it.
      hook: Yesterday a stranger paid you with a gold ring, and you have not been warm since. Now you find him dying in a ditch. “It comes for every piece,” he says, and points. “There’s a girl still in there. We left her.”
      rule: The Warden attacks the nearest holder of grave gold, but stops to swallow any that is dropped.
      rulings:
      - The party’s ring is grave gold. It can be tossed between friends, or planted on a foe.
      - Swallowing, or any trap, costs him a round. That is long enough to leave the room.
      - He goes for Ansa’s collar last, and carries her off alive.
      tick: if the party fights the Warden
      solution:
      - The party learns the Warden’s habits from Gault, at <at near>, and runs into the gang.
      - With the Warden behind them, they gather gold, read the tablet, and choose their ground.
      - They hold out until sunrise, then steer him at Mawby.
      showdown:
        begins: Just before dawn, the Warden comes for Ansa, wherever the party has chosen to stand. He brings the king’s two wicker hounds [threat 3].
        each-round: He strikes, or swallows dropped gold. The hounds ignore gold, and drag down whoever guards Ansa.
        won: Keep her out of his arms for six rounds. Then the sun rises, and her collar opens.
        lost: He carries her back to the barrow, and seals it. She is heard for nine days.
        after: Mawby, alive or risen from the dead, seizes Ansa to guide him to other kings. He barricades himself at <at hub>, with a crossbow and a pocketful of grave gold. Get her away from him, then lead the Warden in.
      pieces:
        warden:
          who: the Warden
          at: far
          look: Seven feet of green bronze and dried sinew, walking without hurry.
          text: He stands <spot>, searching the clothes of a dead robber.
          wants: every piece of grave gold
          manner: Never speaks or runs. Ignores anyone who has no grave gold and does not strike him.
          threat: {rank: 5, armour: 2}
        ansa:
          who: Ansa
          at: deep
          look: A young woman in a gold collar, her fingernails gone.
          text: She lies <spot>, too weak to walk, and begs for a light.
          wants: never to go back
          manner: Her collar [worth 4] is grave gold, and no tool marks it. She knows that it opens when the funeral ends, at the next sunrise.
        gault:
          who: Gault
          at: near
          look: An old robber, grey with pain, holding his belly shut.
          text: He sits <spot>, with a crossbow across his knees.
          wants: Ansa to live
          manner: Mawby stabbed him for digging her out. If his wound is bound, he explains the Warden and the tablet, and limps along.
          threat: {rank: 1}
        gang:
          who: Mawby and his gang
          at: side
          look: Four clay-caked men, back to back, with gold on their arms.
          text: They are <spot>, dicing for who goes out first.
          wants: to leave rich
          manner: Demand the party’s weapons, and attack if refused. Each wears a grave armlet [worth 2], thinking that the Warden wants only the girl.
          threat: {rank: 2, number: 4, armour: 1}
          special: They fight in pairs, one tripping and one stabbing, and flee at two losses.
      uses:
      - A gold thimble [worth 2] from the barrow lies <nook>. Frost grows on whichever side faces the Warden.
      - A jackdaw perches <spot> with a grave earring. It trades for anything shinier, and dodges all grabs.
      - A dead robber lies <spot>, with three grave coins in his stomach. Cut him, and he fights [threat 2].
      levers:
      - at: side
        text: The gang’s sack lies <nook>, holding three grave spoons. Each would keep the Warden swallowing for a round.
        snag: Rob Mawby, beat him, or prove that the Warden is after him too.
        rumour: The gang took their sack to <where>, and left the old man behind.
      - at: far
        text: A clay tablet lies <nook>, naming the Warden’s two hounds, Ash and Oath. Called by name, they lie down.
        snag: The script is ancient. Gault can read it, if it is carried to him and his wound is bound.
        rumour: They threw away a lump of clay at <where>, because it only had writing on.
      secrets:
      - at: hub
        text: The king’s burial list lies <nook>. It requires one servant. If the Warden goes home without any, he takes a child from the nearest village.
        out: The collar opens. Ansa says that the king must have one servant, or the Warden takes a village child. Gault offers his neck. Let him, or send the collar back empty?
        when: after
        end: If Gault or anyone else wears the collar home, the barrow closes for good. They live nine days.
        rumour: The old robber read something at <where>, and has been praying ever since.
      steps:
      - text: Mawby’s gang lay an ambush at <at hub>, to rob the party of their weapons.
        move: {gang: hub}
      - text: The Warden comes for the armlets, and takes one with the arm. The gang run to Ansa.
        move: {warden: hub, gang: ansa}
      - text: The gang drag Ansa out, screaming, to offer her to the Warden. They attack anyone in the way.
        move: {gang: hub, ansa: hub}
      - text: The Warden kills the robbers, swallows their gold and carries Ansa back to the barrow.
        move: {warden: gone, gang: gone, ansa: gone}
      gate:
        text: The robbers have barricaded this way, and rigged a crossbow to the heap [harm 2 dodge].
        ways: Find and cut the cord, spring it with a pole, or lead the Warden through first.
      wandering:
      - Two deserters from the gang [threat 2 armour 1] spring out, wanting a hostage to carry their gold.
      - A barrow hound of wicker and bone [threat 3] runs down whoever last touched grave gold.
      - A grave coin rolls up and climbs into somebody’s boot. Its owner, a dead robber [threat 2], follows.
      errands:
      - goal: the king’s wooden servant
        lead: Clay footprints go in, beside the marks of something dragged.
        text: A life-size wooden servant, stolen from the barrow, stands <spot>. The collar opens for it, and the Warden accepts it. It takes two to carry, and a barrow hound [threat 3] sleeps at its feet.
      - goal: the gang’s buried share
        lead: A robber’s chalk mark beside it means “savings”.
        text: Six grave buckles [worth 2] are hidden <nook>, under a spring blade [harm 2 dodge]. They were the king’s own, and are just the size for throwing.
      ends:
      - If Ansa leaves without the collar, she is free. She knows where two more kings are buried, and will never say.
      - If any grave gold leaves with the party, the Warden follows it, ten miles a night, for ever.
    - titles: [The Resurrection Men, Fresh Every Morning, A Body of Work]
      shape: two-factions
      opening: Two gangs have chased one coffin here from the churchyard. It holds Judge Harrow, who is not dead, but drugged with coffin cordial by her heir, Rupert. Mother Sedge’s body snatchers would sell her to Doctor Quill. Rupert’s bravos would burn her. She can hear everything, and is beginning to move her fingers.
      hook: A coffin goes past you on a handcart, at a run, with another gang behind it. A finger is poking through a knothole. It drops a signet ring at your feet, and beckons. The ring belongs to the richest judge in the county, who was buried this morning.
      rule: A sip of coffin cordial makes anyone seem dead, until someone says their first name in their ear.
      rulings:
      - The party has a flask, which fell off the handcart. Drinkers hear everything, and need no air.
      - Smeared on a blade, it works for one hit [harm 0 endure].
      - Either gang carries any corpse to its camp, unsearched.
      tick: after any fight
      solution:
      - Rupert, at <at hub>, and Sedge, at <at deep>, each hire the party against the other.
      - The party plays dead to pass between camps, finds the judge’s name, and rigs a decoy.
      - They haggle over her coffin, then raid a dissection.
      showdown:
        begins: When the party offers to broker a deal, both gangs meet across the coffin. Rupert uncorks his oil.
        each-round: Each refused offer earns the speaker a bravo’s blade or a son’s spade. After three, Rupert strikes a light.
        won: Bargain for the judge, and wake her. Sedge sells to anyone who matches Quill’s price [worth 2]. Rupert leaves once he has burned a coffin, or seen her convincingly stabbed.
        lost: The judge burns, tapping. Rupert inherits, and sets his bravos on the witnesses.
        after: Cheated of a subject, Doctor Quill doses Sedge’s boy, and lays him out at <at side>, behind three porters [threat 2]. His family only ever called him Titch. Carry in the judge, who knows his real name.
      pieces:
        sedge:
          who: Sedge and her sons
          at: deep
          look: A pipe-smoking grandmother and three sons, sitting on a coffin.
          text: They eat their supper <spot>.
          wants: a good price
          manner: Fight for their goods, but are not murderers. Told that the judge lives, they say that corpses often twitch.
          threat: {rank: 2, number: 4}
          special: They fight with spades, and a sack over the head.
        heir:
          who: Rupert and his bravos
          at: hub
          look: A young man in deep mourning, and two swordsmen with a can of oil.
          text: They are searching <spot>.
          wants: the body burned
          manner: Offer gold [worth 3] for the remains. Rupert knows her only as Aunt. They attack anyone who says that she is alive.
          threat: {rank: 3, number: 3, armour: 1}
        judge:
          who: Judge Harrow
          at: deep
          look: A stern old face, seen through a knothole.
          text: She lies in the coffin.
          wants: to pass sentence
          manner: Taps for yes and no. Her first name, Araminta, could be spelled out in two turns alone with her. Woken, she arrests people.
          threat: {rank: 1}
        doctor:
          who: Doctor Quill
          at: side
          look: A cheerful man in an apron, laying out saws.
          text: He waits <spot>, with a purse.
          wants: a really fresh subject
          manner: Buys any corpse [worth 2], and dissects it at the clock’s next step. He first reads out any name label, which wakes a drinker.
          threat: {rank: 2}
      uses:
      - A mourner lies <spot>, stiff with cordial. His name is in his hat, and he saw where the coffin plate fell.
      - A lead coffin lies <spot>, holding rings [worth 2] and foul gas [harm 2 endure]. A cordial drinker would not breathe it.
      - A ghoul [threat 3] lurks <spot>. It ignores the living, and cannot resist a corpse.
      levers:
      - at: far
        text: The judge’s coffin plate lies <spot>, torn off in the chase. It gives her first name, Araminta.
        snag: It is under a dead snatcher, whose dog [threat 2] guards him. Rupert’s men attack anyone seen with it.
        rumour: Something brass came off the coffin at <where>.
      - at: near
        text: A second coffin stands <spot>, just like hers. Rupert would waste his oil on it, and have none for her.
        snag: He looks inside first, so it needs a veiled corpse, or a cordial drinker whom friends can snatch out.
        rumour: A spare box was dumped at <where>.
      secrets:
      - at: side
        text: A warrant lies <nook>, signed by the judge on her last day. It hangs Sedge’s youngest, aged twelve, for stealing a shroud.
        out: The judge recognises Sedge’s boy, and says that he hangs on Monday. She will grant the party one favour. His pardon, or Rupert’s inheritance?
        when: after
        end: If the party asks, the boy is pardoned, and the judge resents it. If not, he hangs.
        rumour: The surgeon found a paper in the judge’s sleeve, at <where>.
      steps:
      - text: Rupert’s men search <at far>, questioning anyone there at sword point.
        move: {heir: far}
      - text: Sedge’s gang carries the coffin to Doctor Quill, and starts haggling.
        move: {sedge: doctor, judge: doctor}
      - text: Rupert’s men storm the sale, throwing burning oil over everyone [harm 2 dodge].
        move: {heir: doctor}
      - text: Whoever is left standing finishes the judge, by saw or by fire.
        move: {judge: gone}
      gate:
        text: Sedge has dug a grave across this way, and covered it with sacking [harm 2 dodge].
        ways: Probe and bridge it, edge round it, or be carried over as a corpse.
      wandering:
      - Two more snatchers [threat 2] are short of stock, and eye the smallest of the party.
      - A corpse sits up, having heard someone with its name. It is a thief [threat 2], hiding.
      - A bravo [threat 3] is stabbing every body that he finds, to be sure.
      errands:
      - goal: the apothecary
        lead: A trail of broken phials leads in.
        text: Rupert’s apothecary hides <spot>, behind trays of acid [harm 2 dodge]. Promised mercy, he gives six more sips, the judge’s first name, and a signed confession.
      - goal: the watch
        lead: A constable’s rattle lies at the way in.
        text: Four constables [threat 2 armour 1] lie <spot>, stiff with cordial, among hungry rats [threat 1]. Their names are in their hats. Woken, they follow the party.
      ends:
      - If the judge gets out, Rupert loses his liberty and his inheritance [worth 3].
      - If not, Rupert takes her seat on the bench, and remembers faces.
    - titles: [The King’s Ransom, 'Finders, Keepers', Heavy Lies the Head]
      shape: heist
      opening: Robbers carried off a dead king, throne and all, because his crown would not come off, and stopped here to rest. He is awake, and his commands bind anyone who has touched his gold. He is planning a war, and the robbers would love to be robbed.
      hook: A notorious tomb robber marches past you, saluting and in tears. She cannot stop, she says, because the king has sent her for recruits. Steal his crown before he invades somebody, and you may keep it. Whatever you do, wear gloves.
      rule: Whoever has touched the king’s gold with bare skin must obey his voice, to the letter, while he is crowned.
      rulings:
      - Gold thrown or slipped onto someone counts [harm 0 dodge].
      - A subject may use any loophole that a player can state.
      - Anyone can imitate him. His subjects obey for one round.
      tick: whenever the king gains a subject
      solution:
      - The party learns the king’s voice from Jessamy, at <at near>, and hops or crawls past his guard.
      - They attend court at <at deep>, in gloves, and fetch the soap or the tin crown.
      - They swindle him out of his crown, and then review his army.
      showdown:
        begins: When the party begs an audience, the king calls in his guard, and asks what ceremony they have come to perform.
        each-round: He asks in turn who sends them, what he gains, and why he must uncover. He flings a coin at a flattering answer, and strikes at any other.
        won: Con him into uncrowning himself, with three flattering answers and something grander to feel, such as the tin crown. He allows two slips. A third is treason.
        lost: He has the ringleader’s right hand cut off, and marches to war with everyone who has touched his gold.
        after: The army that he sent for arrives at <at door>. Eight dead spearmen [threat 2] will sack the county unless he dismisses them, and unlike him they can see. Prop his bones on the throne, carry it out, and do the voice.
      pieces:
        king:
          who: King Orm
          at: deep
          look: A blind, dried king on a throne with carrying poles.
          text: He holds court <spot>, tossing coins to newcomers.
          wants: an empire
          manner: Is vain, and welcomes flatterers. Cut down, he gets up again. No force shifts his crown.
          threat: {rank: 4, armour: 2}
          special: His thrown coins find bare skin [harm 0 dodge].
        guard:
          who: the royal guard
          at: hub
          look: Six miserable robbers with crowbars, standing to attention.
          text: They guard the way <spot>.
          wants: to be sacked
          manner: Must “let nobody walk past”, and fight those who try. They drop hints about crawling, hopping and being carried.
          threat: {rank: 2, number: 6}
        jess:
          who: Jessamy
          at: near
          look: A lean woman with a drum, and one gold ring.
          text: She is recruiting <spot>, as badly as possible.
          wants: her gang back
          manner: Must offer everyone a coin, and does so with a warning. She explains the rule, and does the king’s voice quite well.
          threat: {rank: 3}
      uses:
      - Loose gold [worth 3] from the king’s hoard is spilled <spot>. Whoever runs here falls on it [harm 1 dodge].
      - A parrot sits <spot>, saying “Hear Us! Lie down!” in the king’s voice. It bites.
      - A troll [threat 4] with a gold tooth stands <spot>. It has been told to “hold this place”, and is holding it.
      levers:
      - at: side
        text: A tub of scented soap stands <spot>. It would pass for the oil that makes kings into gods, applied bareheaded.
        snag: An anointing must be announced by Jessamy’s drum. She has been ordered not to lend it.
        rumour: The robbers were going to try something slippery, and left it at <where>.
      - at: far
        text: A pantomime crown lies <spot>, two feet high, of tin. It would pass for an emperor’s.
        snag: He feels it for jewels. His guard have some, and must “give nothing away”, but may sell.
        rumour: Some strolling players dropped their hamper at <where>.
      secrets:
      - at: side
        text: A robber’s list lies <nook>. The king has ordered a wounded man “not to die”. Only that order is keeping him alive.
        out: A robber shouts that his wounded brother lived only by the king’s order. A new wearer could renew it, but never take the crown off. Wear it, or let him die?
        when: after
        end: If someone wears the crown, they gain six subjects and a permanent hat. If not, the wounded man dies.
        rumour: A list at <where> explains how one robber outlived a spear through the heart.
      steps:
      - text: The guard is sent to conquer <at far>, and pelts anyone there with gold [harm 0 dodge].
        move: {guard: far}
      - text: The guard fetches the king, and carries him to <at hub>, scattering coins.
        move: {king: hub, guard: hub}
      - text: He notices the loopholes, summons Jessamy, and orders “Kill the strangers, properly”.
        move: {jess: king}
      - text: He marches on the nearest town, throwing gold to the crowds.
        move: {king: gone, guard: gone, jess: gone}
      gate:
        text: Gold chains hang across this way, as close as a bead curtain, with razor edges [harm 1 dodge].
        ways: Wrap every inch of skin, hold them aside with a pole, or send a subject.
      wandering:
      - A tax collector [threat 2], newly enslaved, must “take something from everyone”.
      - A magpie drops a gold earring down somebody’s neck [harm 0 dodge].
      - The king’s mummified hound [threat 3] is looking for its bones, or any.
      errands:
      - goal: the queen
        lead: A second set of carrying poles was dragged in here.
        text: The dead queen sits <spot>, with two dead maids [threat 2]. She wants to go back to bed. Carried to the king, she tells him to take that thing off.
      - goal: the act of abdication
        lead: Flakes of old parchment lead in.
        text: A scroll lies <spot>, under a tomb trap that the robbers brought along [harm 3 dodge]. It is an abdication, lacking only his thumbprint. He signs anything called a declaration of war.
      ends:
      - If the crown [worth 4] comes off, the king is only bones. Jessamy wants half of everything.
      - If he marches, he has a county by spring, and rules it rather well.
