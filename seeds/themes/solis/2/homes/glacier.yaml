frames:
  glacier:
    homes:
    - trouble: early-winter
      titles: [The Wolf Winter, What the Saws Let Out, The Year Nobody Mentions]
      shape: hunter
      centrepiece: Wall of Years
      opening: Old winters lie stacked inside this glacier. The cutters have sawn into the one that killed half their valley, and it has climbed out in July, on four legs. The Wolf Winter is hunting the tunnels, and will go next to the village. The last loaf of that famine, or a cuckoo’s call, can stop it.
      hook: It is July, and your supper has turned to snow in the pot. A boy on a sledge says that the ice-cutters have let something out, and his mother is still inside. The guild offers a year’s takings. He gives you his only mitten, and it is as hot as toast.
      rule: Gifts are hot here. Anything given away melts through ice at a touch, and burns the Wolf Winter and the Hungry, until its new owner puts it down.
      rulings:
      - It never burns the living. Loans, swaps and returned gifts stay cold.
      - A touch drives the Wolf Winter back for one round. It then tries to snatch the gift.
      tick: whenever the party eats or rests
      solution:
      - The Wolf Winter comes hunting from <at far>. The party flees it, throwing rations and giving each other presents.
      - They learn its history from Solveig, at <at deep>, and from the Hungry, at <at side>.
      - They lay a trail of scraps to ground of their choosing, and stand to meet it.
      showdown:
        begins: When the Wolf Winter sees the loaf or hears the whistle, it howls, and every flame goes out. Any Hungry not befriended come next round.
        each-round: It breathes on whoever holds the loaf or whistle, then snatches one gift. The Hungry clutch at everyone else.
        won: It creeps up to a loaf held out for three rounds. Whistling drives it one path a round, and packing its hole takes two more.
        lost: It eats every ration, and drags one person a path away, to keep for later.
      pieces:
        wolf:
          who: the Wolf Winter
          at: far
          look: A white wolf, tall as a barn, all ribs. Snow falls inside it.
          text: It is <spot>, digging at the ice.
          wants: everybody’s last mouthful
          manner: Attacks whoever carries the most food. It stops for a round to gulp anything thrown, and follows a trail of scraps. Only the loaf destroys it.
          threat: {rank: 5}
          special: Its breath leaves one victim a month starved [harm 2 endure].
        solveig:
          who: Forewoman Solveig
          at: deep
          look: A broad woman with blackened fingers, frozen into the floor to her knees.
          text: She stands <spot>, facing a wolf-shaped hole.
          wants: to mend the cut that she made
          manner: Any gift melts her free. She explains gifts, and knows where the loaf and the whistle are. She will not leave while the Wolf Winter is loose.
          threat: {rank: 1}
        hungry:
          who: the Hungry
          at: side
          look: Six frosted villagers in old-fashioned clothes, holding out empty bowls.
          text: They sit <spot>, in a ring round a loaf.
          wants: to be let in
          manner: The famine’s dead beg first, then attack. Gifts only burn them. What they want is company, and they yield the loaf to anyone who sits and holds their hands.
          threat: {rank: 2, number: 6}
          special: Their touch freezes the blood [harm 1 endure].
      uses:
      - A five-ton icicle hangs <spot>. A gift, held to its root from the ledge above, drops it [harm 3 dodge].
      - A cutter’s strongbox [worth 3] shows under the ice <spot>. So does a live cave lion [threat 3], curled round it.
      - A cutter crouches <spot>, gnawing his saw. Given anything at all, he revives, and gives the party the saw.
      levers:
      - at: side
        text: The famine’s last loaf lies <spot>. Every household passed it on uneaten. If the Wolf Winter is given it, it melts for ever.
        snag: The Hungry guard it. The giver must carry no other food, and hold it out by hand, within reach of the breath.
        rumour: There is bread at <where> that went round the whole village and came back.
      - at: far
        text: A clay cuckoo whistle is frozen <nook>. That call announced the thaw. The Wolf Winter backs away from it, and can be herded into its hole.
        snag: The hole is at <at deep>, and must be packed with snow. The Hungry come to silence the whistler.
        rumour: The wolf hates something that is frozen in at <where>, and keeps digging for it.
      secrets:
      - at: near
        text: A list is hidden <nook>. The Hungry are six villagers whom Solveig’s parents locked out to die. They last only as long as the Wolf Winter.
        out: Solveig confesses before the end. Her parents locked out the Hungry. Melting the wolf ends them unheard. Sealing it refreezes them, awake. They ask to visit the village first, wolf and all.
        end: If the Hungry go home first, every door is opened and they rest, but the barley dies. If not, Solveig reads out the list, and is shunned.
        rumour: The old people carried one page to <where>, and never discuss the numbers.
      steps:
      - text: A howl passes through, and every flame shrinks. The Wolf Winter prowls to the middle of the tunnels, sniffing for rations.
        move: {wolf: hub}
      - text: The Wolf Winter runs the party down, wherever they are, and attacks. Once it has gulped some food, it goes to Solveig.
        move: {wolf: solveig}
      - text: The Wolf Winter starves Solveig senseless, and makes for the way out. The Hungry follow it, carrying the loaf if they still have it.
        move: {wolf: door, hungry: door}
      - text: The Wolf Winter reaches the village. The barley dies green, and Solveig joins the Hungry.
        move: {wolf: gone, hungry: gone, solveig: gone}
      gate:
        text: The Wolf Winter’s breath has plugged the tunnel with black ice, which burns skin [harm 2 endure].
        ways: Melt through with a gift, build a fire against it, or saw round it for a turn.
      wandering:
      - A February [threat 2], the Wolf Winter’s cub, bites through pack straps and runs off with the food.
      - Two cutters [threat 1], a month starved since breakfast, come at the party’s rations with ice hooks.
      - A line of paw prints crosses the way, each with a small blizzard in it [harm 1 endure].
      errands:
      - goal: the first day of spring
        lead: A trickle of water runs out, carrying a primrose.
        text: A green block of ice stands <spot>, beneath creaking icicles [harm 2 dodge]. It holds the morning that ended the famine. Smashed, it knocks the Wolf Winter flat for a turn.
      - goal: the miser’s hoard
        lead: Old sledge ruts lead in, sprinkled with barley.
        text: Forty sacks of barley lie <spot>, under the dead miser [threat 3] who sat out the famine on them. A gift makes him weep and stand aside. They would replace the village’s harvest.
      ends:
      - If the Wolf Winter is melted or sealed in, July resumes. The guild pays a year’s takings [worth 3], and takes to cutting shallower.
      - If it gets out, it snows until the July after next.
    - trouble: war
      titles: [Late News of the Peace, The Army in the Ice, Nine Days Behind]
      shape: escort
      centrepiece: Waiting Wall
      opening: The glacier gives back what it swallows, in order. Today it is giving back an army, lost three centuries ago on its way to burn the valley. The herald who rode after it with the peace is still frozen, nine days behind. Somebody must slide her block of ice to Marshal Gaudenz before he marches.
      hook: An arrow of a pattern not made for three hundred years has just killed your breakfast. Barbla, who keeps the glacier’s timetable, says that an army is thawing out, and has not heard that the war is over. The town will pay well if you help her deliver the news. Bring gloves.
      rule: The thaw has made every floor slick. Anything shoved, however heavy, slides in a straight line until it hits something. Only ash or grit stops it.
      rulings:
      - People slide too. Shoving an enemy takes a hit. Barbla hands each helper a bag of ash.
      - A sliding block flattens people [harm 2 dodge]. Steering one along a path takes two pushers.
      tick: whenever the herald’s block hits a wall
      solution:
      - Barbla, at <at door>, teaches the party to slide, and guides them to Herald Ursina at <at deep>.
      - They steer her block through the tunnels. The pikemen, who start at <at hub>, are hunting for spies.
      - They hold off Marshal Gaudenz, who starts at <at side>, while his daughter thaws or a fuse burns.
      showdown:
        begins: When Gaudenz sees the block or the kegs, he roars for the guard and draws. Any pikemen left slide in next round.
        each-round: Gaudenz attacks whoever is nearest the block or kegs. The pikemen charge in one straight line [harm 2 dodge], and pick themselves up.
        won: Keep the block against a fire for three rounds, while soldiers try to shove it off. A keg’s fuse burns for just as long.
        lost: The party is shoved one path away, with the block behind them [harm 2 dodge].
      pieces:
        ursina:
          who: Herald Ursina
          at: deep
          look: A woman in a tabard, running, inside a block of clear ice.
          text: Her block stands <spot>, newly sawn free.
          wants: to deliver her message
          manner: Any fire thaws her in three rounds. She then runs to Gaudenz with the peace. The treaty’s ink has run, so only her own voice will do.
        gaudenz:
          who: Marshal Gaudenz
          at: side
          look: A dripping old soldier, with icicles in his moustache.
          text: He is <spot>, drying his maps at a brazier.
          wants: to burn the town by nightfall
          manner: Thinks that he has slept one night. He arrests strangers as spies, and calls all their evidence forged. He believes only Ursina, his daughter.
          threat: {rank: 4, armour: 2}
          special: He wears spiked boots, and cannot be shoved.
        pikemen:
          who: the pikemen
          at: hub
          look: Eight soldiers in rusty breastplates, holding each other up.
          text: They stand <spot>, in a tight triangle.
          wants: dry socks, then plunder
          manner: Attack anyone without the password, and smash any block that might hide a spy. They admit deliveries of beer. One good hit scatters them like skittles.
          threat: {rank: 2, number: 8, armour: 1}
        barbla:
          who: Barbla
          at: door
          look: A small clerk on skates, with a ledger and some bags of ash.
          wants: everything to arrive in the right order
          manner: Knows where Ursina, Gaudenz and the powder are, and explains the sliding. She guides the party, but will not push or fight.
      uses:
      - A bronze cannon [worth 2] sits <spot>, loaded. Fired [harm 3 dodge], it shoots backwards just as hard, with any riders.
      - A brewer’s sledge stands <spot>, with one full cask and a painted cover big enough to hide a block.
      - A war elephant [threat 4] sprawls <spot>, unable to stand. It can be shoved, and befriends anyone who spreads ash for it.
      levers:
      - at: near
        text: A sentry’s slate lies <nook>, with the password, “Marmot”. It gets bearers of supplies past the pikemen, to Gaudenz and his brazier.
        snag: The pikemen prod all supplies, and Gaudenz attacks on seeing his daughter frozen. Someone must hold him off while she thaws.
        rumour: A sentry with a bad memory wrote something down at <where>.
      - at: far
        text: Six kegs of army powder stand <spot>. Lit and slid at Gaudenz, they bring down the ice, and freeze his army for another century.
        snag: A gunner [threat 3] sits on them. The blast catches anyone who has not slid clear [harm 3 dodge].
        rumour: The army’s powder has come out at <where>, and is perfectly dry.
      secrets:
      - at: deep
        text: Seen from behind, Ursina has an arrow in her back. Thawed here, she lives one hour. Thawed at the town surgeon’s, she would recover.
        out: As Ursina’s block nears a fire, the frost clears and shows an arrow in her back. Barbla says that only the town’s surgeon can save her. The army would get there first.
        end: If Ursina speaks here, she dies in her father’s arms. If she goes to the surgeon, she lives, and stops the army only after the farms burn.
        rumour: The herald at <where> was running from something, as well as to it.
      steps:
      - text: The glacier lurches. Every loose thing slides across its room, and so does the party [harm 1 dodge].
      - text: The pikemen are sent to search for spies. They slither to Ursina’s block, and attack anyone with it.
        move: {pikemen: ursina}
      - text: Drums sound. Gaudenz goes to the way out, with his brazier, and the pikemen fall in behind him.
        move: {gaudenz: door, pikemen: door}
      - text: Four thousand soldiers thaw, toboggan down on their shields, and win the war. Barbla’s house burns first.
        move: {gaudenz: gone, pikemen: gone}
      gate:
        text: A hedge of frozen pikes fills the foot of a slope, points uphill [harm 3 dodge].
        ways: Send something heavy down first, ash the slope and pick through, or build a ramp and jump it.
      wandering:
      - A frozen trooper, horse and all, comes sliding down the passage with his lance level [harm 2 dodge].
      - Three foragers [threat 2] demand food, and offer to pay in the coin of a forgotten king.
      - An army mastiff [threat 2] charges, cannot stop, and comes back for another try.
      errands:
      - goal: the army’s pay chest
        lead: A line of old silver pennies leads in, frozen to the floor.
        text: The pay chest [worth 3] stands <spot>, chained to a paymaster [threat 3]. Wherever it is slid, the pikemen abandon their orders and chase it.
      - goal: the army’s surgeon
        lead: A bandage trails out of it, stiff as a plank.
        text: A surgeon is frozen <spot>, back to back with the bear [threat 4] that he was fleeing. Thawed, he can draw any arrow and save the patient. Careless heat thaws both.
      ends:
      - If Gaudenz hears the peace, he asks who won, and is told that nobody remembers. The town pays [worth 3], and gains four thousand ice-cutters.
      - If the army is buried again, Barbla enters it in the timetable, for her great-grandchildren.
