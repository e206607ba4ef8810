biomes:
  drowned-archive:
    blurb: Every record ever kept, under three feet of water. The flood has not been officially notified, so business continues.
    places:
    - name: The Overdue Room
      text: Black water laps the returns desk. Volumes lent in previous reigns drift home by themselves, swollen to twice their length, and bump against the counter until their fines are assessed.
    - name: General Enquiries
      text: Twelve windows face you across a waist-deep lobby. A notice at each refers you to the next. The twelfth refers you to the first, and has won an award for clarity.
    - name: The Damp Committee
      text: A long table floats at its moorings, with the agenda pinned to it. Item one is a small stain on the ceiling. The item has been carried over from the previous meeting.
    - name: Births and Deaths
      text: The two departments faced each other across a corridor until the partition dissolved. Their papers now mingle freely. Persons affected are asked to continue as they were, pending a review.
    - name: The Blotting Hall
      text: Pink sheets the size of mainsails are lowered into the flood, raised, and sent next door to be wrung out. Next door drains into here. Output has risen every year.
    - name: Upper Pending
      text: Wire trays rise from the water in tottering columns, furred with mussels. Matters at the bottom have turned to a kind of coal, and are regarded as having been dealt with.
    - name: The Card Catalogue
      text: Little brass-handled drawers run from below your knees to beyond the reach of your light. Those under F have been left open, for the convenience of the fish.
    - name: Dry Goods Store
      text: The water here comes up to your chest. The room is nevertheless classified as dry, and a framed certificate to that effect can be read by ducking under.
    - name: The Ink Outfall
      text: Everything washed off the pages upstream leaves by this culvert. The current is blue-black and slightly warm. When you lift your arm out, part of a treaty is legible on it.
    - name: Office of Corrections
      text: Errata slips cover the surface like fallen petals. A board above the door says that for DOOR you should read WEIR, and regrets any inconvenience already experienced on the way down.
    - name: The Senior Landing
      text: Desks are arranged up a broad staircase in order of rank. Juniors are wholly submerged. After thirty years of satisfactory service, an officer may expect to have the use of his nose.
    - name: Sealed Papers
      text: Red wax has run down the cabinets and set in reefs. The contents are closed to the public for a thousand years, but have been leaking, and the water tastes of scandal.
    - name: The Map Presses
      text: Wide, flat drawers have slid open to make a flight of waterfalls. The charts inside are now more accurate than before as to the sea, and less so as to everything else.
    - name: Unclaimed Umbrellas
      text: Thousands hang from the pipes, each ticketed with the date on which it was handed in. They are the property of the public. Staff have never felt able to use one.
    - name: The Copyists’ Pool
      text: It was called a pool beforehand, and joking is a disciplinary matter. Sloped desks break the surface in rows, each with a quill, a sand shaker and a length of breathing tube.
    - name: The Pulp Shallows
      text: Four centuries of correspondence have settled here as a grey porridge, thigh-deep and slow going. Now and then a bubble rises and bursts, remaining your obedient servant.
    - name: Fire Precautions
      text: Red buckets bob in a tidy line, chained to the wall. This is the only department to have met all its targets, and the staff portraits have a noticeably smug look.
    - name: The Tube Exchange
      text: Brass message pipes converge from every floor and discharge into a basin. Most deliver water. Those marked URGENT deliver it harder, and one, from the Director, delivers an occasional shrimp.
    - name: Appendix C
      text: You wade into a narrow annexe that has no evident connection with the main building. It contains tables. Nothing else refers to it, and the silt has never been disturbed.
    - name: The Staff Canteen
      text: Trays circle slowly on the current. The soup of the day has not been changed since the flood, with which it is now continuous. A notice asks staff not to take it away.
    - name: Small Petitions
      text: Requests for a pump, a pardon or news of a son hang drying on strings above the flood. Every one is marked GRANTED. The post room was the first to go under.
    - name: The Original Leak
      text: A tap runs steadily in the corner of a tiled washroom. It is within easy reach and in good order. Responsibility for turning it off is disputed between two departments.
    prowler:
    - "An eel is working through the personnel files and has acquired a taste for staff. It does not check [word: your status]."
    - The office junior, who has grown gills, is spiking everything that arrived today. You arrived today, and he has seen you.
    - "A silverfish as long as your forearm is removing the word “not” from the statutes. It objects to [light: being observed]."
    - Hopping from shelf to shelf, a date stamp cancels whatever has expired. In your case it is prepared to anticipate.
    - "One crayfish has been issued with a ticket punch. It patrols [light: below the surface], validating toes at its own discretion."
    - "A footnote has come adrift from its page and is seeking something to attach itself to. It carries [edge: a small dagger]."
    - Deductions are made at source by a lamprey in a paper collar, now proceeding towards you with your assessment.
    - The departmental otter is cracking confidential wax seals on its chest. It has no clearance and intends to leave no witnesses.
    - "Folded into a boat, [edge: a final demand] tacks across the room. It has your name on it and a sharpened prow."
    - A cormorant, paid by the item to retrieve sunken files, has been defining “file” broadly. It dives for your fingers.
    - "Inside an inkwell lives a small octopus, which [light: blacks out] sensitive material. It considers your eyes to have seen some."
    - Snapping along the surface comes a ring binder, three pages short. It is not fussy, and your fingers would do.
    - "The tea boy paddles his urn between the stacks, scalding anyone who is not in the kitty. You are [word: in arrears]."
    - A water rat is shredding evidence for her nest. Under the relevant schedule, your sleeve and its contents count as evidence.
    - "[warmth: Cold-blooded] staff may not pass the second shelf. This toad is forging an exemption, and spits when you read it."
    - Having failed to find the addressee, a paper knife is swimming about opening things generally. It turns at your splash.
    brute:
    - "The Deputy Keeper, greatly enlarged by absorption, is clearing the aisle of unauthorised matter. [word: His definition] extends to you."
    - A sturgeon has held this post since before the present grading system. It is digesting the last applicant, but will see you.
    - "The [warmth: sodden backlog] has achieved a rough human shape and is wading towards the exit. Anything it touches is added to it."
    - "In a lead-booted [edge: diving suit], the auditor turns things upside down to see what falls out. You have been selected at random."
    - "A walrus, appointed through a confusion of moustaches, is chairing a pile of wreckage. He rules you [word: out of order]."
    - Walking on its corners, a filing cabinet collects loose persons. The bottom drawer is open, and is about your length.
    - The binder is trimming all holdings to a standard height of four feet. He has brought the large shears.
    - "Eight arms allow the sorting squid to deal with eight matters at once. [edge: One arm] has just become free."
    - An alligator was accessioned in error as luggage. It is eating its way through the paperwork that would prove otherwise.
    - "Two porters, joined by barnacles, [light: cannot find] the statue they were sent to remove. You would do. They have brought crowbars."
    - The Complete Regulations, in one volume, lies open across the channel like a giant clam. It snaps at your legs.
    - Towing a barge of withdrawn titles, the pulper swings his mallet at anything in poor condition. You have been travelling for days.
    - "A snapping turtle, [warmth: sluggish with cold], is delivering last century’s express memorandum. Delays are blamed on obstructions, which it bites."
    - Under a dripping wig, the Solicitor is striking out parties with an oar. He asks whether you are a party.
    - A charwoman, forearms like bollards, has been mopping since the flood began. She has just seen where you are treading.
    - "Security consists of a bull seal with a whistle. He is confiscating a bench, but can make time to inspect [word: your pass]."
    hazard:
    - Rolling shelves are closing to save space, pushing a small wave ahead of them. The aisle you need is among the savings.
    - "A notice advises that the floor has been temporarily withdrawn. The water [light: looks the same] on both sides of the notice."
    - "[edge: Red tape] streams below the surface like weed. It tightens when pulled, and several earlier readers are attached to it."
    - The sluice is tested weekly, following a warning gong. You have just heard the gong, and the fish are leaving.
    - Swelling in the damp, a run of encyclopaedias has begun firing rivets from its bookcase. They are going off alphabetically.
    - Outgoing post leaves by a whirlpool, which is now collecting. Furniture is circling past you in order of weight.
    - "The approved crossing is a row of floating desks. Some are anchored, and [word: the list] of which ones is on the furthest."
    - "[warmth: Damp] mould on the tax rolls smokes at every ripple. Visitors are reminded that breathing is at their own risk."
    - "A carton of drawing pins, one million count, drifts past you empty. The spillage will be somewhere [light: along the bottom]."
    - "Ahead, the ceiling slopes down to meet [warmth: icy water]. A sign gives the length of the swim as “reasonable”."
    - "[edge: Library paste] has got into this stretch, and your wake is taking longer to close. A duck has set nearby."
    - The lighting is supplied by electric eels, and their tank has a crack in it. Your buckles have started to tingle.
    - Only a paperweight holds back the wall of sodden minutes beside your route. The wall bulges. A report has been commissioned.
    - "Chains rattle overhead as the book hoist descends, overloaded. Its landing place was marked on the floor, which you [light: cannot see]."
    - Lamp oil has spread across the flood in pretty colours. A reading candle is drifting towards it on a saucer.
    - A turnstile revolves under the surface, driven by the current. It admits one at a time, and lately in portions.
    spirit:
    - "The registrar has you down as deceased. She is willing to amend the entry if you can show [warmth: any real difference]. [pay hp for calm]"
    - A drowned clerk asks whether anyone ever read his report. You can see it from here, propping up a shelf. [pay candle for hint]
    - Your file is produced, and it is thin. The officer asks if you wish to add anything of significance. [pay charm for scout]
    - A drowned woman has held ticket six for a century. She asks which number is being served. It is five. [pay candle for calm]
    - An examiner reads out a promise you made at the age of twelve, and requests a brief statement of progress. [pay hp for scout]
    - "The man who classed the leak as non-urgent needs a [word: countersignature]. It would mean that the fault was partly yours. [pay hp for hint]"
    - "Three grey assessors invite you to [word: state the purpose] of your visit, and then to state the real one. [pay charm for hint]"
    - "A village survives only as one page, and [light: the ink is lifting]. Its people ask you to learn their names quickly. [pay candle for scout]"
    - Every letter you meant to write has been kept on file. The custodian asks which should be sent, there being one stamp. [pay charm for calm]
    - For reasons of space, one of your friends must be forgotten. A pale official has the form and awaits your nomination. [pay hp for calm]
    - "The translator has lost the word for [warmth: “dry”]. She asks you to explain it, without examples, as there are none. [pay candle for hint]"
    - "A child entered in the wrong column has been a quantity of turnips ever since. He asks you to [word: vouch for him]. [pay charm for scout]"
    - Your reflection has applied for your position, citing greater experience of local conditions. It asks on what grounds you object. [pay hp for scout]
    - Permission to go home was never circulated. An elderly filing assistant wonders whether you might have the authority to give it. [pay charm for calm]
    - "The censor returns a memory that was [edge: cut from your childhood]. You must read it in her presence and initial each page. [pay candle for calm]"
    - A voice in the speaking tube is taking complaints. It asks for yours, all of them, and who is really to blame. [pay hp for hint]
    cache:
    - A tin marked TREASURY TAGS floats by. As everyone on this floor knew, it contains the good biscuits.
    - On top of a cupboard is one pair of dry socks, held in reserve for a visiting minister.
    - The medicine chest may be opened only after completing the accident book. Happily, the accident book has dissolved.
    - Filed under Miscellaneous, behind the dull end of a series, is half a bottle of the Assistant Registrar’s sherry.
    - One radiator was left off the list for disconnection. It stands clear of the water, and you can sit on it.
    - A certificate declares the bearer fit and well. It is so thoroughly stamped that your body does not like to argue.
    - Sandwiches ordered for a cancelled meeting have been sailing about under a glass dome. The cress has done particularly well.
    - Oysters have colonised the suggestion box. They are plump and cold, and the first useful thing to come out of it.
    stranger:
    - "A notary has run out of red ink and notices that you have not. He offers [word: a seal reading APPROVED]."
    - "Too numb to hold her pen, a copyist applies to warm her hands on your neck. She can issue [word: one blank excuse]."
    - "The messenger cannot swim and requires carrying to the far wall. He will leave you [light: his lamp], valid for one emergency."
    - "An inspector must take a sample of the public, about a spoonful. Participants receive [warmth: a hot-water bottle], departmental pattern."
    - "Would you relieve the pump attendant for his statutory break? The handle is brutal, but he offers [warmth: his flask of cocoa]."
    - "A scholar needs you to dive for volume two, in the coldest part. She offers [light: a bookmark that shines under water]."
    - "The conservator wants a strip of skin to mend a charter. In exchange she has [edge: a scalpel that removes small mistakes]."
    - "Pinned under the annual report, a statistician asks you to lift. He can spare [edge: the thin end of a wedge]."
    bearings:
    - stamped on your wrist in violet
    - issued in triplicate, two copies illegible
    - typed on a floating index card
    - supplied without admission of liability
    - corked in an internal mail bottle
    - pencilled in a wet margin
    - posted on the staff noticeboard
    - enclosed with the compliments of the Keeper
    thresholds:
    - A form asked for a description of certain premises, and the applicant enclosed the original. It has been shelved here.
    - The following was seized as evidence, entire, with its surroundings. The case has not come up, and the label is tied on.
    - Owing to an error in a reference number, a place some distance away is legally here. It has had to comply.
    - One oversize item has been unfolded for a reader, and nobody can get it back along the creases. You may walk in.
    - A survey at full scale was left to soak, and has swollen into the thing itself. Please wipe your feet.
    table:
      prowler:
      - A filing eel slides from its pigeonhole to process you.
      - "A minor official surfaces, pen first, with [word: an objection]."
      brute:
      - A waterlogged usher wades over to escort you under.
      - "Something large from the [light: lower stacks] has requested you."
      hazard:
      - Shelving topples towards you, bay by bay, in numerical order.
      - "An [warmth: icy] undertow is transferring this aisle to another department."
      spirit:
      - "A dead official requires [word: proof] that you are anybody. [pay hp for scout]"
      - A drowned petitioner asks if there has been any news. [pay candle for calm]
      cache:
      - Staff refreshments drift within reach, unattended and nearly dry.
      stranger:
      - "Sign in blood, and a clerk will issue [word: a waiver]."
