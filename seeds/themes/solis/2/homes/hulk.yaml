frames:
  hulk:
    homes:
    - trouble: exile
      titles: [Never to Touch Land, The Last Plank, A Queen Aground]
      shape: escort
      centrepiece: Great Cabin
      opening: Deposed Queen Ranavo was spared on condition that she never touch land again. Her ship ran aground, and she stayed aboard. Now Headsman Gaspard has bought the wreck, and is having it taken apart from under her. His men have sanded the decks. She must be got past him and away, legally afloat.
      hook: A bottle rolls down a dune to your feet. The note inside commands you to rescue a queen from that wreck, without letting her touch land. It offers three undiscovered islands. The bottle is still half full of wine, and is labelled FOR LAUNCHING.
      rule: Launch anything by splashing wine on it and naming it. It floats a foot off the ground, with any load, until overturned.
      rulings:
      - The party has wine enough. A push sends any weight gliding, and nothing has brakes [harm 2 dodge].
      - Launching an enemy needs an attack roll, and costs them a round. Gaspard cannot be launched.
      - Standing on sand is touching land. If Ranavo is tipped out, a friend beside her may save to catch her.
      tick: whenever something launched crashes
      solution:
      - The party passes Gaspard, at <at door>, reaches Ranavo at <at deep>, and launches something grand enough for her.
      - They register her vessel at <at side>, and win over the shrimper at <at far>, dodging the breakers.
      - They sail her from <at deep> to <at door>, then stop a runaway wreck.
      showdown:
        begins: When the party sets off with Ranavo from <at deep>, she insists on a fanfare. The breakers and Gaspard hear it.
        each-round: The vessel crosses one room. First the breakers hook it, and club its crew. Next round a spar falls [harm 2 dodge]. At the end, Gaspard swings at vessel and crew.
        won: Get Ranavo out past <at door> without her touching sand. She may change vessels as often as she must.
        lost: She touches land, and Gaspard beheads her. The islands are lost with her, and her crew are outlaws.
        after: Spilt wine has reached the keel, and Ranavo bids the wreck farewell by name. It lifts, and will crush a fishing village in six rounds. Run to <at deep>, through sliding cargo [harm 2 dodge], and heave out the stern anchor.
      pieces:
        ranavo:
          who: Queen Ranavo
          at: deep
          look: A very upright old woman, standing on a tea tray.
          text: She is marooned <spot>, with sand all round her.
          wants: to leave with dignity
          manner: Insists on a vessel with a name of three words or more, and will not be carried. She trusts anyone who bows, and knows of the register and the shrimper.
          threat: {rank: 0}
        gaspard:
          who: Headsman Gaspard
          at: door
          look: A grey man with an axe, reading a worn sheet of paper.
          text: He waits <spot>, beside a new chopping block.
          wants: the sentence carried out to the letter
          manner: Lets anyone in, and respects all paperwork. He fights her crew, but strikes Ranavo only once she touches land.
          threat: {rank: 4, armour: 1}
          special: One blow of his axe splits any vessel.
        breakers:
          who: the breakers
          at: side
          look: Six labourers with crowbars, and buckets of sand.
          text: They are <spot>, numbering planks.
          wants: the bonus for grounding the queen
          manner: Try to tip Ranavo onto the sand, and club her escort. They ignore anyone carrying timber. Two will sign anything for wine.
          threat: {rank: 2, number: 6}
          special: Their boathooks drag a vessel to a stop.
        shrimper:
          who: Sefa the shrimper
          at: far
          look: A weathered woman with a net, muttering figures.
          text: She is <spot>, up a pile of crates, besieged by a crab [threat 3].
          wants: her taxes back
          manner: Complains to anyone that she pays sea tax on this beach. She helps whoever wins her receipts back from the crab.
      uses:
      - A spare cannon lies <spot>, unloaded. Launched, it makes a ram that one child could push [harm 3 dodge].
      - The royal bathtub [worth 3] stands <spot>, half a ton of silver. Launched, it seats four and stops arrows.
      - A pair of clogs lies <nook>. Launched, they let their wearer skate over pits and traps, faster than anyone can run.
      levers:
      - at: side
        text: The ship’s register lies <nook>. Any vessel entered in it is navy property, even a clog, and Gaspard will not take his axe to it.
        snag: The breakers keep their tally in it. An entry needs two witnesses who are not friends of the queen.
        rumour: The smallest vessels in the navy are listed in a book at <where>.
      - at: far
        text: Sefa’s receipts show that this beach is taxed as sea. If she goes and argues this at Gaspard, he lets the queen’s first fall pass.
        snag: They are rolled in a tin, which the crab has in its claw. The crab lets go if launched, or turned over.
        rumour: A woman at <where> has been complaining for years about how she is taxed.
      secrets:
      - at: hub
        text: Gaspard keeps a doorknob <nook>, labelled with a town’s name. Ranavo flooded that town for a boating lake, and warned nobody.
        out: Gaspard stands aside, and shows a doorknob, all that remains of his town. Ranavo drowned it for a boating lake. Let her sail, or tow her to a second trial?
        when: after
        end: If Ranavo goes free, she raises a fleet within the year. If made to face a second trial, she is sentenced to drain the lake, by bucket.
        rumour: The headsman keeps something at <where>, and weeps over it.
      steps:
      - text: Saws start up. The breakers move to <at hub>, and take up the deck.
        move: {breakers: hub}
      - text: A mast comes down through every deck [harm 2 dodge]. The breakers go after Ranavo, with full buckets.
        move: {breakers: ranavo}
      - text: Gaspard shoulders his block, and comes to find Ranavo. He attacks anyone who stands between them.
        move: {gaspard: ranavo}
      - text: The last plank goes, and the tea tray with it. The queen touches land, and is beheaded.
        move: {ranavo: gone}
      gate:
        text: A dune pours in through the hull here, burying whoever wades into it [harm 2 endure].
        ways: Glide over on something launched, hold a hatch up as a roof, or plug the hole with canvas.
      wandering:
      - An anchor, launched by a drunken breaker, glides silently along the passage [harm 3 dodge].
      - Two of the republic’s marines [threat 2] are searching for royalists, and ask everyone to curse the queen.
      - A lady-in-waiting [threat 1] sweeps up sand, and attacks anyone with dirty boots.
      errands:
      - goal: the queen’s throne
        lead: A strip of red carpet leads in.
        text: The throne stands <spot>, with the royal leopard [threat 3] asleep on it. It has straps, a canopy and a lead keel. Launched, it cannot be overturned, and no sand can reach its rider.
      - goal: the queen’s lawyer
        lead: A trail of unpaid bills blows out of it.
        text: The lawyer hangs <spot>, in a cargo net, guarded by two creditors [threat 2]. Freed, he comes along and objects. Gaspard must stop for a round to hear each objection, three times in all.
      ends:
      - If Ranavo gets away, she hands over her charts of three undiscovered islands [worth 4]. Two exist.
      - If she touches land, Gaspard does his work, and then cannot think what to do next.
    - trouble: war
      titles: [Enemy in Sight, The Battle of the Windmill, Ninety Guns and No Sea]
      shape: two-factions
      centrepiece: Gun Deck
      opening: This warship never saw battle. Now the village has built a windmill, and she has sighted its sails. She is loading her ninety guns by herself. The millers have come to burn her first, and her lodgers, who live aboard, will fight them. Her dead admiral’s hat commands her, and both sides claim it.
      hook: A cannonball takes the roof off the inn where you are having breakfast. It came from the old wreck, which has no crew. The landlord says that it was a ranging shot. He puts your bill on the table, and offers to tear it up, with a purse besides.
      rule: The ship obeys whoever wears the biggest hat in the room.
      rulings:
      - An order takes a round. Her ropes will trip or hoist one person [harm 1 dodge], bar a door, or fetch something.
      - From biggest down, the hats are the Admiral’s, the lodgers’, the millers’ and the party’s. A hit knocks one off.
      - Sailors’ caps lie everywhere. Only the Admiral’s hat commands the Gunner, and he will not bother.
      tick: whenever the two sides come to blows
      solution:
      - The millers, at <at near>, and the lodgers, at <at hub>, each put their case. The party acquires hats.
      - They bargain with the Admiral, at <at far>, and help two lovers, at <at side>.
      - They fight as one side’s champions, at <at deep>, then catch a loose cannon.
      showdown:
        begins: Both sides carry the Admiral to <at deep>, where he takes off his hat as the prize. The party fights for one side, against the whole of the other.
        each-round: The enemy club the party, and their biggest hat gives the ship an order. The Gunner bowls at anyone who fights on bareheaded [harm 2 dodge].
        won: Knock off every enemy hat. Whoever loses one is out. The winners command the guns.
        lost: The winners quarrel over the hat, and a gun goes off. The inn is gone, and its landlord with it. The Gunner reloads.
        after: One cannon, Deaf Bess [threat 4], has not heard. She breaks her ropes, and trundles towards <at door> to take the village alone. She obeys no hat. Overturn her, wedge her wheels, or wet her powder.
      pieces:
        burners:
          who: the millers
          at: near
          look: Six floury brothers, with torches and tall hats.
          text: They are <spot>, heaping up straw.
          wants: the ship burnt before she fires
          manner: Fight anyone who stops them. They would settle for the Admiral’s hat, and a contest to decide it. They evicted the lodgers, and are not sorry.
          threat: {rank: 2, number: 6}
        lodgers:
          who: the lodgers
          at: hub
          look: Five ragged mothers, with cutlasses and vast bonnets.
          text: They are <spot>, barricading their children in.
          wants: to keep their only home
          manner: Attack anyone carrying fire. They explain hats, and would accept a contest for the Admiral’s, with the party as their champions.
          threat: {rank: 2, number: 5}
        gunner:
          who: the Gunner
          at: deep
          look: A giant knotted from tarred rope, wearing a very small cap.
          text: It is <spot>, passing out shot.
          wants: one victory
          manner: The ship speaks through it. It attacks the bareheaded as boarders, and salutes anyone in a hat, but keeps loading.
          threat: {rank: 4}
          special: It bowls cannonballs at anyone who hinders it [harm 2 dodge].
        admiral:
          who: the Admiral
          at: far
          look: A skeleton in a cocked hat a yard wide.
          text: He sits <spot>, in an open cask of brandy.
          wants: to be left out of it
          manner: Has the ship throw out anyone who grabs at his hat. He will hand it only to the winners of a fair contest. He always hated the sea.
          threat: {rank: 3}
      uses:
      - An old chart lies <nook>. It folds into a hat that outranks any bonnet, until it is hit.
      - A net of cannonballs hangs <spot>. On an order, the ship drops it on anyone [harm 3 dodge].
      - A monkey [threat 1] sits <spot>, in a bishop’s jewelled mitre [worth 2]. The ship takes its shrieks as orders to throw things [harm 1 dodge].
      levers:
      - at: side
        text: Two lovers [threat 4] meet secretly <spot>, a huge miller and a fierce lodger. One joins the party’s enemies in the contest, unless they are helped to elope.
        snag: They must be smuggled out past both families.
        rumour: There are floury handprints on a bonnet at <where>.
      - at: far
        text: The Admiral’s nightcap is bigger than any bonnet. If he lends it, the ship takes the party’s orders in the contest.
        snag: He first wants a grave dug for him on dry land, at <at door>.
        rumour: The Admiral came home in a cask, and is still at <where>, fully dressed.
      secrets:
      - at: side
        text: The shipwright’s notes lie <nook>. Only the hope of battle holds the ship together. At peace, she will fall apart within a week.
        out: Peace will wreck the ship, says the Gunner. The lodgers would save their home by letting her shoot the empty windmill. The millers would order peace. Whose champions are the party?
        when: before
        end: At peace, the ship collapses, and twelve families need roofs. If she shoots the windmill, she stands for a century, and the village grinds by hand.
        rumour: The man who built her left a warning at <where>.
      steps:
      - text: A second ranging shot shakes the ship. The millers advance on the lodgers, and both sides demand the party’s help.
        move: {burners: lodgers}
      - text: The ship clears for action, hurling loose furniture along every path [harm 2 dodge]. The lodgers go to demand the admiral’s hat.
        move: {lodgers: far}
      - text: The millers reach the guns, and their torches set off loose powder [harm 2 dodge]. The Gunner takes aim at the windmill.
        move: {burners: deep}
      - text: Ninety guns fire. The village is flattened, and the recoil rolls the ship over on everyone aboard.
        move: {burners: gone, lodgers: gone}
      gate:
        text: The ship has rigged boarding nets here, with pikes jabbing through them [harm 2 dodge].
        ways: Put on a hat and order them down, cut through behind a shield, or climb round by a gunport.
      wandering:
      - A powder keg trundles by on its way to the guns, leaking. A spark ignites it [harm 3 dodge].
      - Three ropes [threat 2] come looking for crew, and drag off anyone bareheaded.
      - A child in a coal scuttle [threat 0] has learnt about hats, and is having people hoisted [harm 1 dodge].
      errands:
      - goal: the signal book
        lead: A string of faded flags leads in.
        text: The signal book lies <nook>, clutched by a dead lieutenant [threat 3]. It shows that four sails in a cross mean “friend”. Shown this, the Gunner holds fire, and the clock goes back one step.
      - goal: the carnival hat
        lead: One ostrich feather, six feet long, lies at the way in.
        text: A carnival hat stands <spot>, two yards high, with hornets in the fruit [harm 2 endure]. It outranks every hat aboard, though it cannot order a cease fire. Its wearer must crawl through doors.
      ends:
      - If the ship stands down, she dips her flag, for the first and last time. The landlord pays his purse [worth 2].
      - If she fires, it goes into the naval histories as a victory, with no survivors on either side.
