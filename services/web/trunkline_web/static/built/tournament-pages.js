// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$ as wt,A as g,Ba as xt,C as ht,Ca as A,Da as Y,Ea as P,Fa as Xe,G as b,Ia as D,Ja as re,Ka as Tt,L,La as St,Na as Ot,Oa as R,Pa as It,Qa as et,Ra as pe,Sa as W,Ta as ie,Ua as z,V as ft,Va as F,X as E,Y as Qe,Ya as Et,_ as gt,_a as At,ab as Pt,ba as q,bb as Q,db as Mt,eb as Nt,f as i,fb as tt,h as d,ha as bt,k as G,l as dt,m as mt,na as ae,o as ut,oa as Z,ob as Rt,p as me,pa as $t,pb as Ft,q as pt,qa as N,qb as ke,rb as Lt,sb as Yt,t as ye,ta as ve,tb as B,ua as yt,ub as xe,v as ue,va as _t,vb as he,x as Ze,xa as vt,y as t,z as _e,za as kt}from"./chunk.js";var Bt=100,Sn=250,Te="",Wt=0;function Ct({query:e,isReload:n}){let o=(e.get("search")??"").slice(0,Bt);return n||(Te=o),o}var Gt=e=>i`
  <div role="search">
    <input
      type="search"
      aria-label=${t("Search by name")}
      placeholder=${t("Search by name")}
      maxlength=${Bt}
      .value=${dt(Te)}
      @input=${On}
    />
    <div role="status">${e?i`<p class="empty">${e}</p>`:d}</div>
  </div>
`;function On({target:e}){Te=e.value,clearTimeout(Wt),Wt=setTimeout(()=>{if(!e.isConnected)return;let n=Te.trim(),o=n?`?${new URLSearchParams({search:n})}`:location.pathname;history.replaceState(history.state,"",o),Z()},Sn)}var fe={swiss:t("Swiss"),round_robin:t("Round robin"),knockout:t("Knockout")},T=e=>e.toLocaleString(Ze,{maximumFractionDigits:2}),nt=e=>e.toLocaleString(Ze,{signDisplay:"exceptZero"}),w=(...e)=>e.filter(Boolean).join(" "),y=({account_id:e})=>e===L()?.id,X=({username:e})=>i`<a href=${ye(e)}><bdi>${e}</bdi></a>`,k=e=>Xe(e.map(({username:n})=>`⁨${n}⁩`)),J=({organiser_id:e,co_organisers:n})=>e===L()?.id||n.some(y),Se=e=>J(e)||L()?.admin,U=({finished_at:e})=>e!==null,ee=({league:e,stages:n},o)=>n[e?0:o-1];function te({league:e,stages:n},o){if(e)return t("Season {number}",{number:o});let{format:s,table_size:a}=n[o-1];if(n.length===1)return fe[s];let r=(n[o-2]?.advance??1/0)<=a;return o===n.length&&s==="knockout"&&r?t("Final"):t("Stage {number}: {format}",{number:o,format:fe[s]})}function C(e,n,o){if(e.league)return t("Season {stage}, round {round}",{stage:n,round:o});if(e.stages.length===1)return t("Round {round}",{round:o});let s=te(e,n);return s===t("Final")?s:t("Stage {stage}, round {round}",{stage:n,round:o})}var ne=({league:e},n)=>e?t("Division {number}",{number:n}):t("Group {number}",{number:n}),Oe=(e,n)=>[vt(n,e.title),e.league?t("League"):Xe([...new Set(e.stages.map(({format:o})=>fe[o]))]),g("{count} player","{count} players",e.member_count).replace(" "," ")].join(" · ");async function In(e){let n=Ct(e),o={search:n||void 0},[s,a,r]=await Promise.all([q(),gt("GET /v1/tournaments",o),L()?wt("GET /v1/tournaments",{...o,mine:!0}):[]]);$t(e.signal),r.sort((u,f)=>Number(U(u))-Number(U(f)));let l=()=>a.items.filter(({id:u})=>!r.some(f=>f.id===u)),c=u=>i`
    <a class="row" href="/tournaments/${u.id}">
      ${xt(u.title,"thumbnail")}
      <span class="lines">
        <b><bdi>${u.name}</bdi></b>
        <small>${Oe(u,s)}</small>
        <small class="told">${En(u)}</small>
      </span>
      ${tt(u)?i`<span class="pill bright">${tt(u)}</span>`:d}
    </a>
  `,m=n?t("No tournament has “{search}” in its name.",{search:n}):t("There is no tournament yet. Anyone with an account can start one.");return{title:t("Tournaments"),view:()=>i`
      <header class="heading wrapping">
        <h1>${t("Tournaments")}</h1>
        <a class="button primary" href="/tournaments/new">${E("plus")}${t("New tournament")}</a>
      </header>
      <p class="faint">${t("Cups and leagues, played in an evening or over months.")}</p>
      ${Gt(!r.length&&!a.items.length&&m)}
      ${r.length?i`<h2>${t("Mine")}</h2>
              ${Q(r,c,"")}`:d}
      ${r.length&&l().length?i`<h2>${t("Others")}</h2>`:d}
      ${l().length?Q(l(),c,""):d} ${_t(a)}
    `}}function En(e){let{status:n,progress:o,starts_at:s,winners:a,access:r}=e;return n==="cancelled"?t("Called off"):n==="finished"?t("Won by {names}",{names:k(a)}):o?C(e,o.stage,o.round||1):s?t("Starts on {time}",{time:R(s)}):r==="open"?t("Open for sign-up"):t("By invitation only")}var v=2e3,ge=t("Every table gets the same deals. Half of your points are for your place at your table, and half for how many you outdid of those who held your cards."),Ie=(e,n,o)=>w(o?Mn(e,o):[An(e,n),!n&&Pn(e)].filter(Boolean).join(" "),e.format!=="knockout"&&t("Points by place: {points}.",{points:e.points.map(T).join(" – ")}),e.duplicate&&ge);function An({format:e,table_size:n,rounds:o,group_size:s,advance_per_table:a},r){return e==="swiss"?o?g("Everyone plays {count} round at tables of {size}, against others with about the same points.","Everyone plays {count} rounds at tables of {size}, against others with about the same points.",o,{size:n}):t("Everyone plays at tables of {size}, against others with about the same points. The more players, the more rounds.",{size:n}):e==="round_robin"?s?t("In groups of up to {group_size}, everyone meets everyone else, at tables of {size}.",{group_size:s,size:n}):t("Everyone meets everyone else, at tables of {size}.",{size:n}):r?g("At tables of {size}, each winner stays in, until one table plays for the title.","At tables of {size}, the best {count} of each stay in, until one table plays for the title.",a,{size:n}):g("At tables of {size}, each winner goes on.","At tables of {size}, the best {count} of each go on.",a,{size:n})}function Pn({format:e,advance:n}){return e==="knockout"?n&&g("The best runners-up fill what is left of {count} place in the next stage.","The best runners-up fill what is left of {count} places in the next stage.",n):n?g("The best player goes on.","The best {count} go on.",n):t("Everyone goes on.")}var Mn=({group_size:e,table_size:n},{promoted:o,seasons:s,break_seconds:a})=>w(t("Each season, everyone meets everyone else in a division of {group_size}, at tables of {size}.",{group_size:e??0,size:n}),o&&g("The top player of each division goes up, and the bottom one goes down.","The top {count} of each division go up, and the bottom {count} go down.",o),t("Newcomers start at the bottom."),a&&t("The break between seasons is {time}.",{time:re(a)}),s&&g("It ends after {count} season.","It ends after {count} seasons.",s)),Ee=({clock:e,round_seconds:n,break_seconds:o,review_pairings:s})=>w(t("Each player has {clock}.",{clock:It(e)}),n&&t("A game that is still going after {time} is decided as it stands.",{time:re(n)}),s?t("An organiser starts each round."):o?t("Each round starts by itself, after a break of {time}.",{time:re(o)}):t("Each round starts by itself, as soon as the last is over."));var Nn=32,Rn=3,zt=(e,n,o)=>e.map((s,a)=>{if(o)return Wn(s,n);let r=n;if(s.format==="knockout"){let l=Fn(s,r,a===e.length-1);return n=l.pop()??r,w(...l.map(c=>jt(c,s)))||Dt(r)}return n=Math.min(r,s.advance??r),r<2?Dt(r):s.format==="swiss"?Ln(s,r):Yn(s,r)}),Dt=e=>g("With only {count} player, this stage is skipped.","With only {count} players, this stage is skipped.",e);function Ut(e,n){let o=Math.min(Math.ceil(e/n),Math.floor(e/2)),s=Math.min(e,o*n);return Array.from({length:o},(a,r)=>Math.ceil((s-r)/o))}var jt=(e,{table_size:n})=>w(g("{players} play at {count} table.","{players} play at {count} tables.",Ut(e,n).length,{players:e}),n===2&&e%2&&t("One of them has a bye."));function Fn({table_size:e,advance:n,advance_per_table:o},s,a){let r=[s];for(;s>(n??1);){let l=Ut(s,e),c=a&&s<=e;for(let m of l)s-=m-Math.min(o,m-1);if(r.push(s=Math.max(s,n??1)),c||!a&&!n)break}return r}function Ln(e,n){let o=Math.ceil(Math.log(n)/Math.log(e.table_size)-1e-9)+1,s=e.rounds??Math.max(Rn,o);return w(jt(n,e),g("There is {count} round.","There are {count} rounds.",s))}function Yn({group_size:e},n){let o=Math.min(Math.ceil(n/(e??Nn)),Math.floor(n/2));return g("{players} play in {count} group.","{players} play in {count} groups.",o,{players:n})}function Wn({group_size:e},n){let o=e??n,s=Math.floor(n/o)+ +(n%o>=Math.max(2,o/2));return g("{players} play in {count} division.","{players} play in {count} divisions.",s||1,{players:n})}var ot=e=>Array.from({length:e},(n,o)=>e-1-o),S=(e,n,o={})=>({format:e,table_size:n,points:ot(n),rounds:null,group_size:null,advance:null,advance_per_table:1,duplicate:!1,...o}),we={league:null,clock:{bank_seconds:P,increment_seconds:12*Y,max_seconds:P},tie_breaks:["opponents_points","head_to_head","margin"],access:"open",max_players:v,starts_at:null,check_in_seconds:0,late_entry:!0,round_seconds:null,break_seconds:0,review_pairings:!1,seeding_ladder_id:null,allow_vacation:!1,allow_take_backs:!1,allow_bots:!1},Ae=[{name:t("Club evening"),hint:t("Three Swiss rounds for everyone and a final, with a fast clock."),players:12,settings:{...we,stages:[S("swiss",4,{rounds:3,advance:4}),S("knockout",4)],clock:{bank_seconds:5*A,increment_seconds:30,max_seconds:5*A},round_seconds:45*A,break_seconds:2*A}},{name:t("Knockout"),hint:t("One against one, over days. Lose, and you are out."),players:16,settings:{...we,stages:[S("knockout",2)]}},{name:t("Groups, then a knockout"),hint:t("Everyone gets a few games, and the best eight play on."),players:16,settings:{...we,stages:[S("round_robin",2,{group_size:4,advance:8}),S("knockout",2)]}},{name:t("Heats, semi-finals and a final"),hint:t("For a crowd. Table winners go on, with the best seconds."),players:40,settings:{...we,stages:[S("knockout",4,{advance:16}),S("knockout",4,{advance:4}),S("knockout",4)]}},{name:t("League"),hint:t("Divisions with promotion and relegation, season after season."),players:18,settings:{...we,stages:[S("round_robin",2,{group_size:6})],league:{promoted:1,break_seconds:P,seasons:null}}}];var Pe=366*P,Ht=(e,n)=>Array.from({length:n-e+1},(o,s)=>e+s);function qt(e,{index:n,isLast:o,isLeague:s,mostSeats:a,arriving:r}){let{format:l,table_size:c}=e,m=(h,_,x)=>W(h,`stages.${n}.${_}`,{type:"number",value:e[_],optional:!0,...x}),u=Ht(2,Math.max(a,c)).map(h=>B(h,g("{count} player","{count} players",h))),f=Ht(1,c-1).map(h=>B(h,g("The winner","The best {count}",h))),p=l==="knockout"?t("Empty for one round, with no runners-up."):t("Empty for all.");return i`
    <div class="pair">
      ${s?d:z(t("Format"),`stages.${n}.format`,Object.entries(fe),{value:l})}
      ${z(t("Table size"),`stages.${n}.table_size`,u,{value:c})}
      ${l==="swiss"?m(t("Rounds"),"rounds",{min:1,max:30,hint:t("Empty to suit the turnout.")}):d}
      ${s?m(t("Division size"),"group_size",{min:2,max:20,optional:!1}):d}
      ${l==="round_robin"&&!s?m(t("Group size"),"group_size",{min:2,max:32,hint:t("Empty for up to 32.")}):d}
      ${l==="knockout"&&c>2?z(t("From each table"),`stages.${n}.advance_per_table`,f,{value:e.advance_per_table}):d}
      ${o?d:m(t("How many go on"),"advance",{min:1,max:r,hint:p})}
    </div>
    ${l==="knockout"?d:Bn(e,n)}
  `}function Bn({points:e,duplicate:n},o){let s=(r,l)=>W(t("Points for {place}",{place:D(l+1)}),`stages.${o}.points.${l}`,{type:"number",step:"any",value:r,min:0,max:1e3}),a=w(ge,t("It is worth it from about four tables."));return i`
    <details>
      <summary>${t("Points and duplicate play")}</summary>
      <div class="stack">
        <div class="pair">${G(e.length,e.map(s))}</div>
        ${F(t("Duplicate play"),`stages.${o}.duplicate`,{on:n,hint:a})}
      </div>
    </details>
  `}function Jt(e,n,{format:o,table_size:s,points:a}){let r=l=>e.number(`stages.${n}.${l}`);return S(o,s,{points:o==="knockout"?a:a.map((l,c)=>r(`points.${c}`)),rounds:r("rounds")||null,group_size:r("group_size")||null,advance:Math.min(v,Math.max(0,Math.floor(r("advance"))))||null,advance_per_table:r("advance_per_table")||1,duplicate:e.isOn(`stages.${n}.duplicate`)})}function Vt(e,n,o){let s=o.text(`stages.${n}.format`),a=o.number(`stages.${n}.table_size`);s&&(e.format=s),a&&a!==e.table_size&&Object.assign(e,{table_size:a,points:ot(a)})}function Me(e){let n=e.flatMap(({points:o},s)=>{let a=(l,c)=>l>o[c-1]||c===o.length-1&&l===o[0],r=o.findIndex(a);return r<0?[]:[[`stages.${s}.points.${r}`,{code:"points_must_fall"}]]});if(n.length)throw new ht({status:422,faults:Object.fromEntries(n)})}var Kt=(e,n)=>i`
  <div class="pair">
    ${W(t("Up and down"),"league.promoted",{type:"number",value:e.promoted,min:0,max:Math.floor(n/2),hint:t("From each division.")})}
    ${W(t("Seasons"),"league.seasons",{type:"number",value:e.seasons,min:1,max:1e4,optional:!0,hint:t("Empty for no end.")})}
  </div>
  ${ie(t("Break between seasons"),"league.break_seconds",{value:e.break_seconds,units:[P,Y,A],min:0,max:Pe})}
`,Zt=e=>({promoted:e.number("league.promoted"),break_seconds:e.seconds("league.break_seconds")??0,seasons:e.number("league.seasons")||null});var oe={opponents_points:{name:t("Opponents' points"),meaning:t("The points that your opponents earned in a round, on average. It favours those who had the harder games."),valueOf:e=>T(e.opponents_points)},head_to_head:{name:t("Head to head"),meaning:t("How often you came above the players who are still level with you, less how often below."),valueOf:e=>e.head_to_head===null?"":nt(e.head_to_head)},margin:{name:t("Margin"),meaning:t("Your score less that of your best rival, added up over your games."),valueOf:e=>nt(e.margin)}};function Qt(e){let{decided_by:n,games:o,seed:s}=e;if(!n||!o)return"";if(n==="seed")return t("tie-break: seed {seed}",{seed:s});let a=oe[n].valueOf(e);return{opponents_points:t("tie-break: opponents' points {value}",{value:a}),head_to_head:t("tie-break: head to head {value}",{value:a}),margin:t("tie-break: margin {value}",{value:a})}[n]}function Xt({tie_breaks:e,league:n},o,s){if(o.format==="knockout")return i`<p>
      ${t("Whoever reached a later round stands higher. Within a round, the order goes by place at the table, then by margin, and then by seed.")}
    </p>`;let a=[...e.map(r=>oe[r]),{name:t("Seed"),meaning:t("The order in which the players began the stage.")}];return i`
    <p>
      ${t("Points by place: {points}.",{points:o.points.map(T).join(" – ")})}
      ${o.table_size>2?t("At a smaller table, first and last earn the same, and the places between are spread evenly."):""}
      ${t("Players who tie share their points, and a bye earns a winner's.")}
      ${o.duplicate?ge:""}
    </p>
    <p>${t("Players who are level on points are separated by these, in order:")}</p>
    <ol class="stage-list">
      ${a.map(({name:r,meaning:l})=>i`<li><b>${r}</b><br />${l}</li>`)}
    </ol>
    ${s&&!n?i`<p>${t("Across groups, all winners come before any second. They are compared by points a round, and then by margin a game.")}</p>`:d}
  `}var Cn=t("Each player's time, which runs only on their turn. Whoever runs out forfeits the game."),O=(e,n)=>i`<details class="folded">
    <summary>${e}</summary>
    <div class="stack">${n}</div>
  </details>`;function en(e){if(!e)return"";let n=new Date(e);return new Date(n.getTime()-n.getTimezoneOffset()*6e4).toISOString().slice(0,16)}var Ne=({starts_at:e,check_in_seconds:n})=>[W(t("Start time"),"starts_at",{type:"datetime-local",value:en(e),optional:!0,hint:t("In your own time zone, {zone}. Leave it empty to start by hand.",{zone:Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_"," ")})}),ie(t("Check-in before the start"),"check_in_seconds",{value:n||null,units:[A,Y,P],min:0,max:7*P,optional:!0,hint:t("Whoever does not say in that time that they are here is left out. Leave it empty for no check-in.")})];function Re(e,{starts_at:n}){let o=e.text("starts_at");return{starts_at:o===en(n)?n:o?new Date(o).toISOString():null,check_in_seconds:e.seconds("check_in_seconds")??0}}var be=({max_players:e,access:n,late_entry:o,allow_bots:s,league:a})=>[W(t("Most players"),"max_players",{type:"number",value:e<v?e:null,min:2,max:v,optional:!0,hint:t("Those who come later go on a waiting list. Leave it empty for as many as come.")}),F(t("By invitation only"),"invitation",{on:n==="invitation"}),a?d:F(t("Allow late entries"),"late_entry",{on:o,hint:t("Only into a first stage that is Swiss, before its last round.")}),F(t("Players' own programs may join"),"allow_bots",{on:s,hint:s?t("Unticking this removes those that have joined."):""})],Fe=(e,{league:n,late_entry:o})=>({max_players:e.number("max_players")||v,access:e.isOn("invitation")?"invitation":"open",late_entry:n?o:e.isOn("late_entry"),allow_bots:e.isOn("allow_bots")}),Le=e=>[Lt(e.clock,Cn),ie(t("Deadline for each round"),"round_seconds",{value:e.round_seconds,units:[A,Y,P],min:A,max:Pe,optional:!0,hint:t("Games that are still going then are decided as they stand. Leave it empty for none.")}),ie(t("Break between rounds"),"break_seconds",{value:e.break_seconds||null,units:[A,Y,P],min:0,max:Pe,optional:!0}),F(t("Let me look at each round's pairings first"),"review_pairings",{on:e.review_pairings,hint:t("No round starts until an organiser starts it.")}),F(t("Vacation stops the clocks"),"allow_vacation",{on:e.allow_vacation,hint:t("The whole round then waits for a player who is away.")}),F(t("Allow take-backs"),"allow_take_backs",{on:e.allow_take_backs,hint:t("A player may take back a turn that revealed nothing, if the others agree.")})],le=e=>({clock:Yt(e),round_seconds:e.seconds("round_seconds"),break_seconds:e.seconds("break_seconds")??0,review_pairings:e.isOn("review_pairings"),allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs")});async function Ye(){return(await Promise.all([!0,!1].map(n=>b("GET /v1/ladders",{order:"active",mine:n})))).flatMap(({items:n})=>n)}function We({tie_breaks:e,seeding_ladder_id:n},o){let s=new Map([B("",t("By lot")),...o.map(({id:r,name:l})=>B(r,l))]);n&&!s.has(n)&&s.set(n,t("The ladder that was chosen"));let a=Object.entries(oe).map(([r,{name:l}])=>B(r,l));return[z(t("Seeding"),"seeding_ladder_id",[...s],{value:n??"",hint:t("By lot, or by a ladder's standings. You can also name the top seeds before the start.")}),a.map((r,l)=>z(t("{place} tie-break",{place:D(l+1)}),"tie_breaks",[...a,B("",t("None"))],{value:e[l]??""})),i`<ul class="plain">
      ${Object.values(oe).map(({name:r,meaning:l})=>i`<li>
            <small><b>${r}</b> ${l}</small>
          </li>`)}
    </ul>`]}var Be=e=>({seeding_ladder_id:e.text("seeding_ladder_id")||null,tie_breaks:[...new Set(e.all("tie_breaks"))].filter(Boolean)});var Gn=8,se=class{constructor(n,o){this.settings=n,this.shown=structuredClone(n.stages),this.firstGuess=o,this.typed={...n,players:o}}stagesIn=n=>({stages:this.shown.map((o,s)=>Jt(n,s,o)),league:this.settings.league&&Zt(n)});follow=()=>{let n=document.querySelector("form");this.shown.forEach((a,r)=>Vt(a,r,new et(n))),me();let o=new et(n),s=Math.min(v,Math.max(2,Math.floor(o.number("players"))));this.typed={...this.settings,...this.stagesIn(o),...le(o),players:s},ut()};#e(n){this.shown=n,me(),this.follow()}fields(n){let{shown:o,typed:s}=this,{league:a}=this.settings,r=(c,m)=>{let u=m+1,f=s.stages.slice(0,m).map(({advance:x})=>x??v),p={index:m,isLast:u===o.length,isLeague:!!a,mostSeats:n,arriving:Math.min(v,...f)},h=()=>this.#e(o.filter(x=>x!==c)),_=a?t("Each season"):t("Stage {number}",{number:u});return i`
        <div class="stage" role="group" aria-label=${_}>
          <div class="heading">
            <h3>${_}</h3>
            ${o.length>1?N(t("Remove"),h,{kind:"quiet small",label:t("Remove stage {number}",{number:u})}):d}
          </div>
          ${qt(c,p)}
          ${a?Kt(a,s.stages[0].group_size??0):d}
        </div>
      `},l=()=>this.#e([...o,S("knockout",o[0].table_size)]);return i`
      ${mt(o,c=>c,r)}
      ${a||o.length===Gn?d:N(t("Add a stage"),l,{icon:"plus"})}
    `}preview(){let{stages:n,league:o,players:s}=this.typed,a=zt(n,s,!!o),r=(l,c)=>i`<li>
        ${Ie(l,c===n.length-1,o)} <b>${a[c]}</b>
      </li>`;return i`
      <section class="preview" aria-label=${t("What will happen")}>
        <h2>${t("What will happen")}</h2>
        ${W(t("If this many play"),"players",{type:"number",value:this.firstGuess,min:2,max:v,optional:!0})}
        <ol class="stage-list">
          ${n.map(r)}
        </ol>
        <p>${Ee(this.typed)}</p>
      </section>
    `}};async function Dn(){let e=L()?.guest??!0?zn:await Un();return{title:t("New tournament"),view:()=>i`<div class="narrow stack">
        <h1>${t("New tournament")}</h1>
        ${e()}
      </div>`}}var zn=()=>i`
  <p class="note">
    <span>${t("An organiser needs an account.")}</span>
    <a class="button small" href=${ue("/sign-up")}>${t("Sign up")}</a>
  </p>
`;async function Un(){let[e,n]=await Promise.all([q(),Ye()]),o=new Rt(e,null),s=new se(Ae[0].settings,Ae[0].players),a=({name:c,hint:m,settings:u,players:f})=>{let p=()=>{s=new se(u,f),me()};return i`
      <label class="tick">
        <input
          type="radio"
          name="template"
          ?checked=${u===s.settings}
          @input=${p}
        />
        <span><span class="label">${c}</span><small>${m}</small></span>
      </label>
    `},r=()=>i`
    ${xe()} ${o.titleField()}
    <fieldset>
      <legend>${t("Begin from")}</legend>
      ${Ae.map(a)}
    </fieldset>
    ${G(s,s.preview())}
    <div>
      ${O(s.settings.league?t("Divisions and seasons"):t("Stages"),s.fields(o.title.max_players))}
      ${O(t("Start and sign-up"),[Ne(s.settings),be(s.settings)])}
      ${O(t("Clock and rounds"),G(s,Le(s.settings)))}
      ${O(t("Seeding and tie-breaks"),We(s.settings,n))}
      ${O(t("Map and rules"),o.optionFields("ladder_presets"))}
    </div>
  `,l=async c=>{let m={...he(c),...s.stagesIn(c),...Re(c,s.settings),...Fe(c,s.settings),...le(c),...Be(c),title:o.title.key,options:ke(o.title,c)};Me(m.stages);let{id:u}=await b("POST /v1/tournaments",{},m);await ae(`/tournaments/${u}`)};return()=>i`<div @input=${()=>s.follow()}>
      ${pe(r(),t("Create tournament"),l,{kind:"card"})}
    </div>`}var jn=12;async function Hn({params:e}){let n=await b("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id});if(!Se(n))return bt(t("For organisers only"),t("Only a tournament's organisers can change its settings."));let[o,s]=await Promise.all([q(),Ye()]),a=o.find(({key:l})=>l===n.title),r=U(n)||!a?qn(n):Jn(n,a,s);return{title:t("Tournament settings"),view:()=>i`
      <div class="narrow stack">
        <header>
          <h1>${t("Tournament settings")}</h1>
          <a href="/tournaments/${n.id}"><bdi>${n.name}</bdi></a>
        </header>
        ${G(n,r())}
      </div>
    `}}var qn=e=>()=>pe(tn(e),t("Save settings"),n=>nn(e,st(he(n),e)),{kind:"card"}),tn=({name:e,description:n})=>xe({name:e,description:n});function Jn(e,n,o){let{league:s,member_count:a}=e,r=e.status!=="registering",l=r&&!s?null:new se(e,a>1?a:jn),c=s?t("The league has started, so its seeding and tie-breaks are fixed. Changes to the divisions apply from the next season."):t("The tournament has started, so its stages, seeding and tie-breaks are fixed. Running games keep their rules."),m=()=>i`
    ${r?i`<p class="note">${c}</p>`:d} ${tn(e)}
    ${l?.preview()}
    <div>
      ${l&&O(s?t("Divisions and seasons"):t("Stages"),l.fields(n.max_players))}
      ${r?O(t("Late sign-up"),be(e)):O(t("Start and sign-up"),[Ne(e),be(e)])}
      ${O(t("Clock and rounds"),Le(e))}
      ${r?d:O(t("Seeding and tie-breaks"),We(e,o))}
      ${O(t("Map and rules"),Ft(n,e.options))}
    </div>
  `,u=f=>{let p={...he(f),...l?.stagesIn(f),...Fe(f,e),...le(f),...!r&&{...Re(f,e),...Be(f)}};Me(p.stages??[]);let h=st(ke(n,f),e.options);return nn(e,{...st(p,e),...Object.keys(h).length&&{options:h}})};return()=>i`<div @input=${l?.follow}>
      ${pe(m(),t("Save settings"),u,{kind:"card"})}
    </div>`}function st(e,n){let o=([s,a])=>JSON.stringify(a)!==JSON.stringify(n[s]);return Object.fromEntries(Object.entries(e).filter(o))}async function nn({id:e},n){if(!Object.keys(n).length)return Qe(t("You changed nothing, so nothing was saved."));await b("PATCH /v1/tournaments/{tournament_id}",{tournament_id:e},n),Qe(t("Saved.")),await ae(`/tournaments/${e}`)}function on(e,n){let{stages:o,league:s,organiser_id:a,organiser_username:r,co_organisers:l,starts_at:c}=e,m=n.find(({key:p})=>p===e.title),f=k([...a&&r?[{account_id:a,username:r}]:[],...l]);return i`
    <details class="card explained" ?open=${!e.progress}>
      <summary>${s?t("How this league works"):t("How this tournament works")}</summary>
      <div class="stack">
        <ol class="stage-list">
          ${o.map((p,h)=>i`<li>${Ie(p,h===o.length-1,s)}</li>`)}
        </ol>
        <p>${Ee(e)} ${t("Running out of time forfeits the game.")}</p>
        ${Pt([...f?[[t("Organised by"),f]]:[],...c?[[t("Start time"),R(c)]]:[],[t("Vacation stops clocks"),e.allow_vacation?t("Yes"):t("No")],[t("Take-backs"),e.allow_take_backs?t("If the others agree"):t("No")],...m?kt(m,e.options):[]])}
      </div>
    </details>
  `}function sn({id:e,name:n}){let o=`${location.origin}/tournaments/${e}`,s=()=>navigator.share({title:n,url:o}).catch(()=>{});return i`
    <h3>${t("Share this tournament")}</h3>
    ${Et(t("Link to this tournament"),o)}
    ${"share"in navigator?N(t("Share"),s):d}
  `}var Ce=0,V=({progress:e})=>Array.from({length:e?.stage??0},(n,o)=>o+1),ce=(e,n)=>n.find(o=>String(o)===e.get("stage"))??n[n.length-1];function de(e,n,o,s){let a=c=>c===Ce?t("Overall"):te(e,c),r=c=>ae(`?${new URLSearchParams({view:n,stage:c})}`),l=o.map(c=>B(c,a(c)));return i`
    <h2 class="on-paper">${a(s)}</h2>
    ${o.length>1?i`<div class="chooser">${G(n,z(e.league?t("Season"):t("Stage"),"stage",l,{value:s,onChange:r}))}</div>`:d}
  `}var[an,at]=[50,200],$=an,rn=()=>$=an;function ln(){return $=1/0,Z()}function M(e){let n=()=>($+=at,Z());return e?N(t("Show more"),n,{kind:"quiet"}):d}async function j(e,n,o=()=>!1){let s=[];for(let a;a!==null&&!o(s);){let r=await b(e,{limit:at,...n,after:a});s.push(...r.items),a=r.next}return s}var Ge=(e,n)=>j(e,{...n,limit:Math.min(at,$+1)},({length:o})=>o>$),De=({id:e},n)=>j("GET /v1/tournaments/{tournament_id}/rounds",{tournament_id:e,stage:n});async function ze({id:e},n,o){let s={tournament_id:e,stage:n,after:`${n}-${o-1}`,limit:1},{items:a,next:r}=await b("GET /v1/tournaments/{tournament_id}/rounds",s);return{round:a.at(0),hasNext:r!==null}}var $e=e=>[...new Set(e.map(({group:n})=>n))].sort((n,o)=>n-o).map(n=>[n,e.filter(({group:o})=>o===n)]);var Ue=({players:e})=>e.some(y),rt=e=>!e.sealed||Ue(e),He=({tables:e})=>[...e.filter(Ue),...e.filter(n=>!Ue(n))],je=({absent:e,rank:n})=>e?t("absent"):n?D(n):"";function qe(e,{group:n,hasPoints:o,wentOn:s}){let{number:a,players:r,unseated:l,correction_reason:c}=e,m=t("Table {number}",{number:a}),u=r.every(({rank:p,points:h})=>p===null&&h!==null),f=p=>i`
    <li class=${y(p)?"mine":d}>
      ${je(p)?i`<small>${je(p)}</small>`:d}
      <span class="sitter">${X(p)}</span>
      ${s?.has(p.counts_for)?i`<span class="gained">${E("arrow-right")}<span class="unseen">${t("goes on")}</span></span>`:d}
      ${o&&p.points!==null?i`<b>${cn(p.points)}</b>`:d}
    </li>
  `;return i`
    <section class="card seating" aria-label=${m}>
      <div class="heading">
        <h3>${m} ${n?i`<small>${n}</small>`:d}</h3>
        ${Vn(e)}
      </div>
      <ol>
        ${[...r].sort((p,h)=>(p.rank??0)-(h.rank??0)).map(f)}
      </ol>
      ${l.length?i`<small>${t("Dealt again without {names}.",{names:k(l)})}</small>`:d}
      ${u?i`<small>${t("This game counts for nothing, so its players are level.")}</small>`:d}
      ${c?i`<small>${t("Corrected by an organiser:")} <bdi>${c}</bdi></small>`:d}
    </section>
  `}var cn=e=>g("{points} pt","{points} pts",e,{points:T(e)});function Vn(e){if(!rt(e))return i`<small
      >${e.finished?t("Over, and sealed"):t("In play, and sealed")}</small
    >`;let n=e.finished?t("See the game"):Ue(e)?t("Play"):t("Watch");return i`<a href="/games/${e.game_id}">${n}</a>`}function Je({byes:e,bye_points:n,format:o}){if(!e.length)return d;let s=o==="knockout"?d:i`<b>${cn(n)}</b>`;return i`
    <section class="card seating">
      <h3>${g("With a bye","With byes",e.length)}</h3>
      <ol>
        ${e.map(a=>i`<li class=${y(a)?"mine":d}><span class="sitter">${X(a)}</span>${s}</li>`)}
      </ol>
    </section>
  `}var it=e=>V(e).filter(n=>ee(e,n).format==="knockout");async function dn(e){let n=it(e),o=(await Promise.all(n.map(a=>De(e,a)))).flat(),s=(a,r)=>{let l=Kn(o[r+1]),c=a.stage===e.stages.length&&a.tables.length===1&&!a.byes.length;return i`
      <div class="stack">
        <h2>${c?t("Final"):C(e,a.stage,a.round)}</h2>
        ${He(a).slice(0,$).map(m=>qe(m,{wentOn:l}))}
        ${Je(a)}
      </div>
    `};return{file:n.length>1?"rounds.csv":`rounds.csv?stage=${n[0]}`,view:()=>i`
      <p class="faint">
        ${t("An arrow marks those who went on. They are seeded again for each round, so a table is known only when its round starts.")}
      </p>
      <div class="bracket sideways" role="region" aria-label=${t("Bracket")} tabindex="0">
        ${o.map(s)}
      </div>
      ${M(o.some(({tables:a})=>a.length>$))}
    `}}var Kn=e=>new Set([...(e?.byes??[]).map(({account_id:n})=>n),...(e?.tables??[]).flatMap(({players:n,unseated:o})=>[...n.map(({counts_for:s})=>s),...o.map(({account_id:s})=>s)])]);var Zn=t("Each row says how its player did against each other one: W came above them, L below, and D level. A dot is a game that is not counted yet."),Qn=t("Each round shows the player's place at their table, the points for it, and their opponents by their numbers in this table.");async function mn(e,n){let o=V(e).filter(p=>ee(e,p).format!=="knockout"),s=ce(n,o),[a,r]=await Promise.all([j("GET /v1/tournaments/{tournament_id}/standings",{tournament_id:e.id,stage:s}),De(e,s)]),l=r.map(Xn),c=ee(e,s).format==="round_robin",m=$e(a),u=$e(m.flatMap(([,p])=>p).slice(0,$)),f=([p,h],_)=>{let[,x]=m[_],H=m.length>1?ne(e,p):"",I=c?x.map(K=>eo(K,l)):no(l,x);return i`${H?i`<h3>${H}</h3>`:d}
    ${oo(H||t("Cross table"),h,I)}`};return{file:`cross-table.csv?stage=${s}`,view:()=>i`
      ${de(e,"cross-table",o,s)}
      <p class="faint">${c?Zn:Qn}</p>
      ${u.map(f)} ${M(a.length>$)}
    `}}var Xn=e=>({round:e,sittings:new Map(e.tables.flatMap(n=>n.players.map(o=>[o.counts_for,{table:n,own:o}])))}),un=(e,n)=>rt(e)?i`<a href="/games/${e.game_id}">${n}</a>`:n,eo=(e,n)=>({heading:i`${e.group_position}<span class="unseen"> ${e.username}</span>`,cell:o=>o===e?i`<span class="faint" aria-hidden="true">×</span>`:n.map(({sittings:s})=>{let[a,r]=[o,e].map(({account_id:l})=>s.get(l));return a&&a.table===r?.table?un(a.table,to(a.own,r.own)):d})});function to(e,n){if(e.points===null)return i`•<span class="unseen">${t("In play")}</span>`;let o=Number(n.absent)-Number(e.absent)||(n.rank??0)-(e.rank??0);return o>0?i`<b>${_e("won, in one letter","W")}</b>`:o<0?i`<span class="lost">${_e("lost, in one letter","L")}</span>`:_e("drew, in one letter","D")}function no(e,n){let o=new Map(n.map(s=>[s.account_id,s.group_position]));return e.map(({round:s,sittings:a})=>({heading:t("Round {round}",{round:s.round}),cell({account_id:r}){let l=h=>h.some(_=>_.account_id===r),c=a.get(r);if(l(s.byes))return`${t("Bye")} · ${T(s.bye_points)}`;if(!c)return s.tables.some(({unseated:h})=>l(h))?t("absent"):"–";let{table:m,own:u}=c,f=m.players.filter(h=>h!==u).map(({counts_for:h})=>o.get(h)),p=u.points===null?t("In play"):[je(u),T(u.points)].filter(Boolean).join(" · ");return i`${un(m,p)}<small
          >${t("v {opponents}",{opponents:f.join(", ")})}</small
        >`}}))}function oo(e,n,o){let s=a=>i`
    <tr class=${y(a)?"mine":d}>
      <th scope="row">
        <span><span class="faint">${a.group_position}</span>${X(a)}</span>
      </th>
      <td><b>${T(a.points)}</b></td>
      ${o.map(({cell:r})=>i`<td>${r(a)}</td>`)}
    </tr>
  `;return i`
    <div class="card sideways crossing" role="region" aria-label=${e} tabindex="0">
      <table>
        <thead>
          <tr>
            <th>${t("Player")}</th>
            <th>${t("Points")}</th>
            ${o.map(({heading:a})=>i`<th>${a}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${n.map(s)}
        </tbody>
      </table>
    </div>
  `}var so={asked:t("You have withdrawn."),no_show:t("You made no move in your game, so you were withdrawn."),not_checked_in:t("You did not check in, so it started without you."),removed:t("The organiser has removed you from this tournament."),replaced:t("Another player has taken your place."),suspended:t("You were withdrawn while your account was suspended.")};function hn(e,n){let{your_game_id:o}=e,[s,...a]=U(e)?[ao(e,n)]:Mt(e)?ro(e,n):lo(e);return o&&a.unshift(i`<a class="button primary" href="/games/${o}">${t("Go to my game")}</a>`),i`
    <p class="entry" role="status">${s||d}</p>
    ${a.some(Boolean)?i`<div class="actions">${a.filter(Boolean)}</div>`:d}
  `}function ao({status:e,winners:n},{line:o}){return e!=="finished"||!o?"":n.some(y)?t("You won. Well played!"):t("You came {place}.",{place:D(o.position)})}function ro(e,n){let o=()=>b("POST /v1/tournaments/{tournament_id}/check-in",{tournament_id:e.id}),s=n.queuePlace&&t("You are {place} on the waiting list.",{place:D(n.queuePlace)});if(Nt(e))return[w(s,t("Check in before the start, or it starts without you.")),ve(t("Check in"),o,{kind:"primary"}),pn(e)];if(n.line?.fate==="eliminated")return[t("You are out. Thank you for playing.")];let a=e.check_in_open&&t("You have checked in.");return[w(s||io(e,n),a),pn(e)]}function io({progress:e,league:n,your_game_id:o},{line:s,hasBye:a,isSeated:r}){return e?o?t("Your game is on."):a?t("You have a bye in this round, which counts as a win."):r?t("Your game is over. The round goes on until every table has finished."):!s&&n?t("You play from the next season, in the bottom division."):e.round_running?t("You have no game in this round. You will be told when you have one."):s?.fate==="advanced"?t("You go on to the next stage."):s?.fate==="promoted"?t("You go up a division."):s?.fate==="relegated"?t("You go down a division."):t("You will be told when you have a game."):t("You have a place.")}function lo(e){let{id:n,you:o,access:s,takes_entries:a,league:r,member_count:l,max_players:c}=e,m={tournament_id:n},u=Ke=>ve(Ke,()=>b("POST /v1/tournaments/{tournament_id}/join",m),{kind:"primary"}),f=l>=c;if(o?.status==="invited"){let Ke=()=>b("POST /v1/tournaments/{tournament_id}/leave",{...m,if_status:"invited"}),Tn=(f||!a)&&t("If you accept, you go on the waiting list.");return[w(t("You are invited."),Tn),u(t("Accept")),ve(t("Decline"),Ke)]}let p=o?.left_reason,h=p?so[p]:"",_=o?.has_a_place&&!r;if(p==="replaced"||o?.status==="removed"&&!J(e))return[h];if(!a&&!_)return[h];let H=s==="open"||p&&p!=="asked"||J(e),I=L();if(!I||I.guest)return[H?t("Tournaments are for players with an account."):t("You need an account and an invitation to join."),i`<a class="button primary" href=${ue("/sign-up")}>${t("Sign up")}</a>`,i`<a class="button" href=${ue("/sign-in")}>${t("Sign in")}</a>`];if(!H)return[w(h,t("You need an invitation to join. Ask the organiser to invite your username, {username}.",{username:I.username}))];if(_)return[w(h,t("You can rejoin, and your results stand.")),u(t("Rejoin"))];let K=r?t("Newcomers play from the next season."):t("You can still join, from the next round.");return[w(h,e.progress&&K),u(f?t("Join the waiting list"):t("Join"))]}function pn(e){let{id:n,you:o,your_game_id:s,progress:a,access:r,waiting_count:l}=e,c=yt(u=>b("POST /v1/tournaments/{tournament_id}/leave",{tournament_id:n,if_status:o?.status==="waiting"?"waiting":"active",after_this_game:!s||u.isOn("after_this_game")})),m={title:t("Withdraw from this tournament?"),text:w(s&&t("This resigns your running game, unless you finish it first."),a?t("You get no more games, and your results so far stand."):t("You give up your place."),l&&o?.status==="active"&&e.takes_entries&&t("Someone on the waiting list takes it."),r!=="open"&&!J(e)&&t("You will need a new invitation to return.")),fields:s?F(t("Let me finish my game first"),"after_this_game",{on:!0}):void 0,yes:t("Withdraw")};return N(t("Withdraw"),()=>At(m,c),{kind:"quiet"})}var Ve=500,lt={id:"",stretches:new Map};async function fn(e){let n=[];for(let r=Math.floor(e.last_feed_seq/Ve);r>=0&&n.length<=$;r--)n.push(...await co(e,r));let o=n.slice(0,$),s=n.length>o.length,a=r=>{let l=r.type==="ruling_made"||r.type==="result_annulled"?r.data.reason:r.type==="announced"&&r.data.text;return i`
      <div class="row">
        <span class="lines">
          <span>${gn(e,r)}</span>
          ${l?i`<span class="said quoted" dir="auto" .textContent=${l}></span>`:d}
          <small
            >${R(r.at)}
            ${r.game_id?i`· <a href="/games/${r.game_id}">${t("See the game")}</a>`:d}</small
          >
        </span>
      </div>
    `};return{view:()=>i`
      <h2 class="on-paper">${t("News")}</h2>
      ${Q(o.map(r=>({...r,id:r.seq})),a,t("Nothing has happened yet."))}
      ${M(s)}
    `}}async function co(e,n){lt.id!==e.id&&(lt={id:e.id,stretches:new Map});let{stretches:o}=lt,s=o.get(n);if(s)return s;let a={tournament_id:e.id,after:String(n*Ve),limit:Ve},{items:r}=await b("GET /v1/tournaments/{tournament_id}/feed",a),l=r.filter(c=>gn(e,c)).reverse();return r.length===Ve&&o.set(n,l),l}function gn(e,n){let o=k(n.players);switch(n.type){case"announced":return t("{names} wrote to everyone:",{names:o});case"ruling_made":return po(n.data,n.players);case"result_annulled":return t("A result was struck out.");case"game_dropped":return t("A game was cancelled, and counts for nothing.");case"member_joined":return t("{names} joined.",{names:o});case"member_left":return mo(n.data.reason,o);case"settings_changed":return uo(n.data.fields);case"check_in_opened":return t("Check-in opened.");case"tournament_started":return t("Play began.");case"round_started":return t("{round} started.",{round:C(e,n.data.stage,n.data.round)});case"round_finished":return t("{round} ended.",{round:C(e,n.data.stage,n.data.round)});case"stage_finished":return n.data.is_a_season&&t("Season {number} was won by {names}.",{number:n.data.stage,names:o});case"tournament_finished":return g("The winner is {names}.","The winners are {names}.",n.players.length,{names:o});case"tournament_cancelled":return t("The tournament was called off.")}}var mo=(e,n)=>({no_show:t("{names} did not turn up, and was withdrawn.",{names:n}),not_checked_in:t("{names} did not check in.",{names:n}),removed:t("{names} was removed.",{names:n}),replaced:t("{names} was replaced.",{names:n})})[e]??t("{names} withdrew.",{names:n});function uo(e){return e.includes("round_deadline")?t("The round's deadline was changed."):e.includes("starts_at")?t("The start time was changed."):e.includes("seeds")?t("The seeds were set."):t("The settings were changed.")}function po({ruling:e,seconds:n},o){let s=k(o);return{clocks_paused:t("An organiser paused the clocks of {names}.",{names:s}),clocks_resumed:t("An organiser restarted the clocks of {names}.",{names:s}),time_added:t("An organiser gave {time} more to {names}.",{names:s,time:re(n??0)}),game_ended:t("An organiser ended the game of {names}.",{names:s}),player_forfeited:t("An organiser ruled that {names} forfeits a game.",{names:s}),player_substituted:t("{newcomer} took the place of {leaver}.",{leaver:k(o.slice(0,1)),newcomer:k(o.slice(1))}),table_reseated:t("An organiser had a table dealt again, which concerns {names}.",{names:s}),result_corrected:t("An organiser corrected the result of {names}.",{names:s})}[e]}var ct={basis:"",part:{}};async function wn(e){let{you:n,progress:o,waiting_count:s,last_feed_seq:a,your_game_id:r}=e,l=JSON.stringify([n,o,s,r,o?.round_running||a]);return l!==ct.basis&&(ct={basis:l,part:await ho(e)}),ct.part}async function ho(e){let{id:n,you:o,progress:s,your_game_id:a}=e,r={tournament_id:n},l=u=>u.some(y);if(o?.status==="waiting")return{queuePlace:(await j("GET /v1/tournaments/{tournament_id}/members",r,l)).filter(({status:f})=>f==="waiting").findIndex(y)+1};if(!s||!o?.has_a_place||a)return{};let[c,m]=await Promise.all([j("GET /v1/tournaments/{tournament_id}/standings",r,l),s.round_running?ze(e,s.stage,s.round):null]);return{line:c.find(y),hasBye:m?.round?.byes.some(y),isSeated:m?.round?.tables.some(({players:u})=>l(u))}}function bn(e){let{id:n,status:o,progress:s,starts_at:a}=e,[r,l]=fo(e),c=s?s.round_deadline??s.next_round_at:a,m=c&&!U(e)&&Tt(c)>0;return i`
    <div class="heading wrapping">
      <h2>${o==="finished"?E("trophy"):d} ${r}</h2>
      ${m?i`<span class="pill">${St(c)}</span>`:d}
    </div>
    <p>
      ${l}
      ${m?i`<a href="/v1/tournaments/${n}/calendar.ics" download="tournament.ics">${t("Add to calendar")}</a>`:d}
    </p>
  `}function fo(e){let{status:n,progress:o,winners:s,finished_at:a}=e;if(a){let u={date:Ot(a)};return n==="cancelled"?[t("Called off"),t("It was called off on {date}.",u)]:[t("Won by {names}",{names:k(s)}),t("It ended on {date}.",u)]}if(!o)return[e.check_in_open?t("Check-in is open"):t("Sign-up is open"),go(e)];let{stage:r,round:l,rounds:c,round_deadline:m}=o;return o.round_running?[c?t("Round {round} of {rounds}",{round:l,rounds:c}):C(e,r,l),m?t("Games that are still going on {time} are decided as they stand.",{time:R(m)}):t("The round ends when its last game does.")]:[wo(e,o),bo(e,o)]}function go(e){let{starts_at:n,check_in_seconds:o,check_in_open:s,member_count:a,max_players:r,waiting_count:l}=e,c=n&&new Date(Date.parse(n)-1e3*o).toISOString();return w(r<v&&g("Places taken: {taken} of {count}.","Places taken: {taken} of {count}.",r,{taken:a}),l&&g("{count} player waits for a place.","{count} players wait for a place.",l),n&&t("It starts on {time}, in your time zone.",{time:R(n)}),!n&&(J(e)?t("Share the link below. When everyone has joined, start it from Organise."):t("It starts when the organiser says so.")),c&&o&&!s&&t("Players must check in, from {time}.",{time:R(c)}))}function wo(e,{stage:n,round:o,stage_finished:s}){return!o&&!s?t("About to begin"):t("{round} is over",{round:s?e.league?te(e,n):t("Stage {number}",{number:n}):C(e,n,o)})}function bo(e,{next_round_at:n,next_round_paired:o,stage_finished:s}){let a=e.league&&s,r=a&&e.winners.length&&t("It was won by {names}.",{names:k(e.winners)});return n?w(r,t("The next round starts on {time}.",{time:R(n)})):o?w(r,J(e)?t("The next round's pairings wait for you, in Organise."):t("The next round waits for the organiser to start it.")):w(r,a?t("The next season is paired once it has enough players."):t("The next round is being paired."))}var $o={asked:t("withdrawn"),no_show:t("did not turn up"),not_checked_in:t("did not check in"),removed:t("removed"),replaced:t("replaced"),suspended:t("withdrawn")};async function $n({id:e,progress:n,check_in_open:o}){let s=await Ge("GET /v1/tournaments/{tournament_id}/members",{tournament_id:e}),a=s.slice(0,$),r=l=>{let c=[y(l)&&t("you"),l.bot_level&&t("a house bot"),l.seed&&t("seed {seed}",{seed:l.seed}),l.status==="waiting"&&t("on the waiting list"),l.left_reason&&$o[l.left_reason]];return i`
      <a class="row" href=${ye(l.username)}>
        <span class="lines"
          ><b><bdi>${l.username}</bdi></b
          ><small>${c.filter(Boolean).join(", ")}</small></span
        >
        ${o&&l.checked_in?i`<span class="pill gained">${t("checked in")}</span>`:d}
      </a>
    `};return{file:n?"standings.csv":void 0,view:()=>i`
      <h2 class="on-paper">${t("Players")}</h2>
      ${Q(a,r,t("Nobody has joined yet."))} ${M(s.length>a.length)}
    `}}var yo=t("Every table has the same deals, so each game is sealed until the round ends: only its own players can open it. Points can change until then.");async function yn(e,n){let o=V(e),s=ce(n,o),a=s===e.progress?.stage?e.progress.round:0,r=Number(n.get("round")?.match(/^\d{1,3}$/))||a||1,{round:l,hasNext:c}=await ze(e,s,r),m=(u,f,p)=>i`<a class="button square" href="?view=rounds&stage=${s}&round=${u}" aria-label=${p}
      >${E(f)}</a
    >`;return{file:`rounds.csv?stage=${s}`,view:()=>i`
      ${de(e,"rounds",o,s)}
      <div class="heading">
        <h2>${t("Round {round}",{round:r})}</h2>
        <div class="actions">
          ${r>1?m(r-1,"chevron-left",t("Previous round")):d}
          ${c?m(r+1,"chevron-right",t("Next round")):d}
        </div>
      </div>
      ${l?_o(e,l):i`<p class="empty">${t("This round has not been played.")}</p>`}
    `}}function _o(e,n){let{tables:o,format:s}=n,a=o.some(({group:l})=>l>1),r=l=>qe(l,{group:a?ne(e,l.group):"",hasPoints:s!=="knockout"});return i`
    ${o.some(({sealed:l})=>l)?i`<p class="note">${yo}</p>`:d}
    <div class="seatings">${He(n).slice(0,$).map(r)} ${Je(n)}</div>
    ${M(o.length>$)}
  `}var _n="GET /v1/tournaments/{tournament_id}/standings",vo={advanced:t("goes on"),eliminated:t("out"),promoted:t("goes up"),relegated:t("goes down")},ko={left:t("withdrawn"),removed:t("removed")};async function kn(e,n){let{id:o,league:s,status:a}=e,r=V(e),l=!s&&r.length>1?[Ce]:[],c=a==="finished"?[...r,...l]:[...l,...r],m=ce(n,c),u=m===Ce?null:ee(e,m),f={tournament_id:o,stage:m||void 0},p=u?.format==="round_robin"&&!s,h=await(p?j(_n,f):Ge(_n,f));p&&h.sort((I,K)=>I.group-K.group);let _=!!u&&h.some(({group:I})=>I>1),x=h.slice(0,$),H=([I,K])=>i`
    <h3>${ne(e,I)}</h3>
    ${vn(e,u,K,ne(e,I))}
  `;return{file:m?`standings.csv?stage=${m}`:"standings.csv",view:()=>i`
      ${de(e,"standings",c,m)}
      ${_?$e(x).map(H):vn(e,u,x)}
      ${M(h.length>x.length)}
      <section class="stack explained faint">
        <h3>${t("How the order is decided")}</h3>
        ${u?Xt(e,u,_):i`<p>${t("Whoever reached a later stage stands higher. Within a stage, its own standings decide.")}</p>`}
      </section>
    `}}function vn(e,n,o,s){let a=n&&n.format!=="knockout",r=a?e.tie_breaks.map(c=>oe[c]):[],l=c=>i`
    <tr class=${y(c)?"mine":d}>
      <td class="number">${s?c.group_position:c.position}</td>
      <th scope="row">
        ${X(c)} ${xo(c,!!n)}
        <small
          >${[ko[c.status],n&&Qt(c)].filter(Boolean).join(", ")}</small
        >
      </th>
      ${a?i`<td class="number"><b>${T(c.points)}</b></td>`:d}
      ${n?i`<td class="number">${c.wins}/${c.games}</td>`:i`<td class="number faint"><small>${te(e,c.stage)}</small></td>`}
      ${r.map(({valueOf:m})=>i`<td class="number roomy">${m(c)}</td>`)}
    </tr>
  `;return i`
    <table class="card standings placings" aria-label=${s??t("Standings")}>
      <thead>
        <tr>
          <th class="number"><span class="unseen">${t("Place")}</span></th>
          <th>${t("Player")}</th>
          ${a?i`<th class="number">${t("Points")}</th>`:d}
          <th class="number">${n?t("Won"):t("Reached")}</th>
          ${r.map(({name:c})=>i`<th class="number roomy">${c}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${o.map(l)}
      </tbody>
    </table>
  `}function xo({has_won:e,fate:n},o){return e?i`<span class="pill bright">${t("winner")}</span>`:!n||!o?d:i`<span class="pill ${n==="advanced"||n==="promoted"?"gained":"faint"}"
    >${vo[n]}</span
  >`}var[To,So]=[3e3,15e3],Oo=200;function xn(e,n){if(n.aborted)return;let o=async()=>{if(document.hidden)return;let a=await b("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id}).catch(()=>e);!n.aborted&&JSON.stringify(a)!==JSON.stringify(e)&&Z()},s=setInterval(o,Io(e)?To:So);n.addEventListener("abort",()=>clearInterval(s)),document.addEventListener("visibilitychange",o,{signal:n}),ft.whenAnyComes(o,n)}function Io({clock:e,progress:n,finished_at:o,member_count:s}){let a=n&&!n.round_running&&!n.next_round_paired;return!o&&s<=Oo&&(e.bank_seconds<=Y||a)}function Eo(e){let{progress:n}=e,o=it(e).length;return[["standings",t("Standings"),kn,n],["rounds",t("Rounds"),yn,n],["bracket",t("Bracket"),dn,o],["cross-table",t("Cross table"),mn,n&&n.stage>o],["players",t("Players"),$n,!0],["news",t("News"),fn,!0]].filter(([,,,a])=>a).map(([a,r,l])=>({key:a,name:r,read:l}))}async function Ao({params:e,query:n,signal:o,isReload:s}){s||rn();let a=await b("GET /v1/tournaments/{tournament_id}",{tournament_id:e.id}),r=Eo(a),l=r.find(({key:p})=>p===n.get("view"))??r[0],[c,m,u]=await Promise.all([q(),wn(a),l.read(a,n)]);xn(a,o);let f=p=>i`<a href="?view=${p.key}" aria-current=${p===l?"page":d}
      >${p.name}</a
    >`;return{title:a.name,view:()=>i`
      ${Po(a,c)}
      <div class="tournament">
        <section class="card now" aria-label=${t("Now")}>
          ${bn(a)} ${hn(a,m)}
        </section>
        <div class="stack results">
          <nav class="tabs" aria-label=${t("Views of the tournament")}>${r.map(f)}</nav>
          ${pt(u.view)} ${Mo(a,u)}
        </div>
        <div class="stack aside">${sn(a)} ${on(a,c)}</div>
      </div>
    `}}function Po(e,n){let{id:o,name:s,description:a}=e;return i`
    <header class="heading wrapping">
      <div>
        <h1><bdi>${s}</bdi></h1>
        <p class="faint">${Oe(e,n)}</p>
      </div>
      ${Se(e)?i`<div class="actions">
              <a class="button" href="/tournaments/${o}/organise"
                >${E("users")}${t("Organise")}</a
              >
              <a class="button" href="/tournaments/${o}/settings"
                >${E("settings")}${t("Edit")}</a
              >
            </div>`:d}
    </header>
    ${a?i`<p class="said" dir="auto" .textContent=${a}></p>`:d}
  `}var Mo=({id:e},{file:n})=>i`
  <div class="actions">
    ${n?i`<a class="button small" href="/v1/tournaments/${e}/${n}" download=${n.split("?")[0]}>${E("download")}${t("Download as CSV")}</a>`:d}
    ${N(t("Print"),()=>ln().then(()=>print()),{kind:"small"})}
  </div>
`;export{Dn as openNewTournament,Ao as openTournament,Hn as openTournamentSettings,In as openTournaments};
