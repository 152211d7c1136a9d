// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$ as $t,$a as Ht,Aa as wn,Ab as xn,Ac as _r,B as o,Ba as Ks,Bb as or,Bc as Ln,C as Y,Ca as Vs,Cb as Ve,Cc as Oe,D as $,Da as Zs,Db as sr,E as Ot,Ea as zs,Eb as Tn,Ec as xr,Fa as $n,Fb as rr,G as bo,Ga as St,Gb as ar,H as ko,Ha as Ge,Hb as kt,Hc as Tr,I as U,Ia as ye,Ic as Or,J as pn,Ja as Fe,Jb as ir,Jc as Sr,K as pe,Ka as Js,Kb as cr,Kc as Ar,L as fn,La as ot,Lb as vt,M as vo,Ma as jt,Mb as Ut,Mc as Ir,N as Ss,Na as Dt,Nb as lr,Nc as So,O as _o,Oa as x,Oc as Mr,P as As,Pa as we,Pb as mr,Pc as Er,Q as it,Qa as Z,Qb as ur,R as Is,Ra as bt,Rb as dr,S as Ms,Sa as At,Sb as lt,Ta as Ue,Tb as xo,Tc as Lr,U as wt,Uc as Pr,V as Es,Vc as Ao,W as Ls,Wa as ht,Wc as j,Xa as bn,Xb as To,Y as b,Ya as Qs,Z as Ps,_ as B,_a as $e,_b as hr,a as $s,b as bs,bb as qe,c as ks,cb as kn,cc as Oo,d as de,da as Cs,db as Xs,dc as pr,e as Yt,ea as Ns,eb as tr,ec as fr,f as xt,fa as fe,fb as vn,g as te,ga as ge,gb as Gt,gc as gr,h as l,ha as K,hb as be,hc as yr,i as T,ia as Rs,ib as _n,ic as wr,j as h,ja as M,jb as er,jc as $r,k as vs,ka as V,kb as It,l as he,la as Bs,lb as ke,m as q,ma as Ys,mb as Mt,n as un,na as Ws,nb as Et,o as yt,oa as js,oc as br,p as _s,pa as He,pb as ve,pc as kr,q as P,qa as X,qb as _e,qc as On,ra as G,rb as xe,s as dn,sa as gn,sb as ct,sc as vr,t as xs,ta as yn,tb as C,tc as Sn,u as Wt,ua as Ds,ub as Ke,uc as Ze,v as dt,va as Hs,vb as ee,vc as An,w as hn,wa as Gs,wb as nr,wc as ze,x as Ts,xa as Fs,xb as Te,xc as In,y as Tt,ya as Us,yb as st,yc as Mn,z as Os,za as qs,zb as Ft,zc as En}from"./chunk.js";var W=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),A=({from:e,to:t},n=.5)=>({x:e.x+n*(t.x-e.x),y:e.y+n*(t.y-e.y)}),D=(e,t,n)=>Math.max(t,Math.min(n,e));function Cr(e,t){let{from:n,to:s}=t,r=(e.x-n.x)*(s.x-n.x)+(e.y-n.y)*(s.y-n.y);return W(e,A(t,D(r/(W(n,s)**2||1),.2,.8)))}function Lt(e,t){let[n,s]=[void 0,1/0];for(let r of e){let a=t(r);a<s&&([n,s]=[r,a])}return n}function qt(e,t){let[n,s]=[e.map(({x:i})=>i),e.map(({y:i})=>i)],[r,a]=[Math.min(...n)-t,Math.min(...s)-t];return{x:r,y:a,width:Math.max(...n)+t-r,height:Math.max(...s)+t-a}}var rt=e=>e.map(({from:t,to:n})=>`M${H(t)}L${H(n)}`).join(""),Io=e=>`M${e.map(H).join("L")}`,H=({x:e,y:t})=>`${e.toFixed(1)} ${t.toFixed(1)}`,pt=(e,t)=>Math.atan2(t.y-e.y,t.x-e.x)*180/Math.PI,Pt=({x:e,y:t},n,s)=>({x:e-n/2,y:t-s/2,width:n,height:s}),Kt=(e,t)=>t.filter(({x:n,y:s,width:r,height:a})=>e.x<n+r&&n<e.x+e.width&&e.y<s+a&&s<e.y+e.height).length;function ne(e,t){let[n,s]=[e.x+e.width/2,e.y+e.height/2],r=0;for(let{from:a,to:i,width:c}of t){let[m,u]=[(e.width+c)/2,(e.height+c)/2],[d,p]=[i.x-a.x,i.y-a.y];if(Math.abs(a.x+d/2-n)>m+Math.abs(d)/2||Math.abs(a.y+p/2-s)>u+Math.abs(p)/2)continue;Math.abs((n-a.x)*p-(s-a.y)*d)<=m*Math.abs(p)+u*Math.abs(d)&&r++}return r}var Ct=(e,t)=>e.map(({from:n,to:s})=>({from:n,to:s,width:t})),oe=e=>({from:e,to:e}),Pn=(e,{x:t,y:n,width:s,height:r})=>t>=e.x&&n>=e.y&&t+s<=e.x+e.width&&n+r<=e.y+e.height,Je=(e,t,n=0)=>({...t,x:D(t.x,e.x+n,e.x+e.width-t.width-n),y:D(t.y,e.y+n,e.y+e.height-t.height-n)});var Ji={transamerica:["usa","europe"],"first-journey":["usa","europe"]},Mo=new Map;async function Cn({title:e,key:t}){let n=`${e}-${t}`;if(!Ji[e]?.includes(t)||Mo.has(n))return;let s=await vn(`scenery/${n}.json`);s&&Mo.set(n,s)}function Nr({map:e,ground:t}){let n=Mo.get(`${e.title}-${e.key}`);return n?T`<g transform="scale(${t.unit.x} ${t.unit.y})">
    <path class="shallows" d=${n.land} />
    <path class="land" d=${n.land} />
    <path class="borders" d=${n.borders} />
  </g>`:Qi(t.links)}function Qi(e){let t=e.map(({from:s,to:r})=>W(s,r)).sort((s,r)=>s-r),n=Math.max(.9*t[t.length>>1],60);return T`
    <path class="island-shallows" d=${rt(e)} stroke-width=${n+16} />
    <path class="island" d=${rt(e)} stroke-width=${n} />
  `}var Eo=()=>$s("theme")??"auto";function Rr(e){bs("theme",e),Lo()}function Lo(){document.documentElement.dataset.theme=Eo()}var Nn=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;var Br=3,Rn=class{#t=null;bounds={x:0,y:0,width:1,height:1};width=1;height=1;footroom=0;get whole(){let{x:t,y:n,width:s,height:r}=this.bounds,a=Math.max(1,this.height-this.footroom),i=Math.min(this.width/s,a/r,Br/2);return{x:t+s/2,y:n+(r+this.footroom/i)/2,scale:i}}get isZoomed(){return this.#t!==null}get shot(){return this.#t?this.#e(this.#t):this.whole}set shot(t){this.#t=t.scale>1.01*this.whole.scale?this.#e(t):null}toScreen(t,{x:n,y:s,scale:r}=this.shot){return{x:(t.x-n)*r+this.width/2,y:(t.y-s)*r+this.height/2}}toBoard(t){let{x:n,y:s,scale:r}=this.shot;return{x:(t.x-this.width/2)/r+n,y:(t.y-this.height/2)/r+s}}moved(t,n,s){let{x:r,y:a}=this.toBoard(t),i=D(s,this.whole.scale,Br);return{x:r-(n.x-this.width/2)/i,y:a-(n.y-this.height/2)/i,scale:i}}framing(t,n){let{x:s,y:r,width:a,height:i}=qt(t,70),c=Math.min(n,this.width/a,this.height/i);return{x:s+a/2,y:r+i/2,scale:c}}#e({x:t,y:n,scale:s}){let r=this.whole,a=Math.min(60,400*Math.max(0,s/r.scale-1)),i=Math.max(0,this.bounds.width/2-(this.width/2-a)/s),c=Math.max(0,this.bounds.height/2-(this.height/2-a)/s);return{x:D(t,r.x-i,r.x+i),y:D(n,r.y-c,r.y+c),scale:s}}};var Yr={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}},Wr={PageDown:1,n:1,PageUp:-1,p:-1},jr=(e,t)=>Lt(e,n=>W(A(n),t));function Dr(e,t,n){if(e in Wr)return n.at((n.indexOf(t)+Wr[e])%n.length);if(!(e in Yr))return;let[s,r]=[Yr[e],A(t)];return Lt(n,i=>{let{x:c,y:m}=A(i),u=(c-r.x)*s.x+(m-r.y)*s.y,d=Math.abs((c-r.x)*s.y-(m-r.y)*s.x);return u>1?u+2*d:1/0})??t}var Xi=8;function Hr(e,t){let n=new Map,s=!1;function r({clientX:a,clientY:i}){let{left:c,top:m}=e.getBoundingClientRect();return{x:a-c,y:i-m}}e.addEventListener("pointerdown",a=>{a.button||a.target.closest("button")||(e.setPointerCapture(a.pointerId),n.set(a.pointerId,r(a)),s=n.size>1)}),e.addEventListener("pointermove",a=>{let[i,c]=[n.get(a.pointerId),r(a)];if(!i||!(s||=W(i,c)>Xi))return;let m=[...n].find(([d])=>d!==a.pointerId)?.[1];if(n.set(a.pointerId,c),!m)return t.move(i,c,1);let u=W(m,c)/(W(m,i)||1);t.move(A({from:i,to:m}),A({from:c,to:m}),u)}),e.addEventListener("pointerup",a=>{n.delete(a.pointerId)&&!s&&t.tap(r(a),a.pointerType==="touch")}),e.addEventListener("pointercancel",({pointerId:a})=>n.delete(a)),e.addEventListener("touchmove",a=>a.preventDefault(),{passive:!1}),e.addEventListener("wheel",a=>{a.preventDefault();let i=a.deltaY*(a.deltaMode?30:1)*(a.ctrlKey?.01:.002);t.move(r(a),r(a),Math.exp(-Math.max(-.4,Math.min(.4,i))))},{passive:!1})}var tc=Array.from({length:16},(e,t)=>{let n=t*Math.PI/8;return{right:Math.sin(n),below:-Math.cos(n),cost:t%4?1.5:0}}),ec={plain:[0,3],wanted:[0,6,14,24,36,50,66,84,104,128]},nc=e=>.3*e+.04*e**2,Gr=1e3,oc=.3,Fr=document.createElement("canvas").getContext("2d");function Ur(e,t,n){let{names:s,ground:r,cityRadius:a,keepClear:i,betterClear:c,openings:m=[]}=e,{scale:u}=t.shot,d=S=>Po(S,a,u),p=({x:S,y:N})=>({x:S*u,y:N*u}),[f,y,w]=[i,c,m].map(S=>S.map(({from:N,to:L,width:_t})=>({from:p(N),to:p(L),width:_t*u}))),g=s.map(S=>Pt(p(S.at),1.5*d(S),1.5*d(S))),{width:v,height:_}=r.bounds,R=Pt(p(t.whole),Math.max(v*u,t.width),Math.max(_*u,t.height)),I=t.toScreen({x:0,y:0}),O={x:-I.x,y:-I.y,width:t.width,height:t.height},F=[],k=[{...n,x:n.x-I.x,y:n.y-I.y}],E=S=>2*Kt(S,k)+Kt(S,g)+ne(S,f);for(let S of s.toSorted((N,L)=>+L.wanted-+N.wanted)){if(!S.wanted&&u<oc)continue;let N=D(14*u,S.wanted?11:r.leastNameSize,15),L=S.wanted&&Pn(O,Pt(p(S.at),0,0)),_t=sc(S,p(S.at),d(S),N).map(z=>({...z,box:Je(L?O:R,z.box,2)})),Q=Lt(_t,({box:z,cost:Xt})=>Xt+Gr*E(z)+(S.wanted?12:4)*ne(z,y)+(S.wanted?12:Gr)*ne(z,w));!Q||!S.wanted&&E(Q.box)+ne(Q.box,w)||(F.push({name:S,box:Q.box,size:N}),k.push(Q.box))}return F}var Po=({wanted:e},t,n)=>e?Math.max(1.4*t*n,8):t*n;function sc({text:e,wanted:t},n,s,r){Fr.font=`700 ${r}px Figtree, sans-serif`;let a=t?3.5:1,[i,c]=[Fr.measureText(e).width+2*a,r+a];return ec[t?"wanted":"plain"].flatMap(m=>tc.map(({right:u,below:d,cost:p})=>{let f=s+1.5+m,y=n.x+u*f+D(1.5*u,-1,1)*i/2,w=n.y+d*f+D(3*d,-1,1)*c/2;return{box:Pt({x:y,y:w},i,c),cost:p+nc(m)}}))}var rc=12;function Kr(e,t,n,s){let{width:r,height:a}=t,i=t.toScreen({x:0,y:0}),c={x:0,y:0,width:r,height:a},m=e.map(({name:g,box:v,size:_})=>{let R={...v,x:v.x+i.x,y:v.y+i.y};return{name:g,size:_,box:R,city:t.toScreen(g.at)}}),u=m.filter(({name:g})=>g.wanted),d=u.filter(({city:g})=>Pn(c,Pt(g,0,0))),p=u.filter(g=>!d.includes(g)),f=[s];for(let g of d)f.push(g.box=Je(c,g.box,2));for(let g of p){let v=g.box=Je(c,g.box,rc),_=Math.sign(a/2-v.y)||1;for(;Kt(v,f);)v.y+=_*(v.height+2);f.push(v)}let y=u.map(({box:g})=>g);return[m.filter(({name:g,box:v})=>!g.wanted&&!Kt(v,y)).map(g=>T`<g class="name">${Vr(g)}</g>`),d.map(g=>T`<g class="name wanted ${g.name.kind}">${ac(g,Po(g.name,n,t.shot.scale))}${qr(g)}</g>`),p.map(g=>T`<g class="name wanted away ${g.name.kind}">${ic(g)}${qr(g)}</g>`)]}var Vr=({name:e,box:t,size:n})=>T`<text x=${t.x+t.width/2} y=${t.y+t.height/2} font-size=${n}>${e.text}</text>`;function qr(e){let{x:t,y:n,width:s,height:r}=e.box;return T`<rect x=${t} y=${n} width=${s} height=${r} rx="4" />${Vr(e)}`}var Zr=({box:e,city:t})=>({x:D(t.x,e.x,e.x+e.width),y:D(t.y,e.y,e.y+e.height)});function ac(e,t){let n={from:e.city,to:Zr(e)},s=A(n,Math.min(1,t/W(n.from,n.to)));return T`<path class="leader" d=${rt([{...n,from:s}])} />`}function ic(e){let t=Zr(e),n=`translate(${H(t)}) rotate(${pt(t,e.city)})`;return T`<path d="M-3 -6L10 0L-3 6Z" transform=${n} />`}var Se=(e,t,n)=>T`
  <g class="tag ${n}" transform="translate(${H(e)})">
    <g><rect x="-7.5" y="-7.5" width="15" height="15" rx=${n.includes("costly")?2:7.5} /><text>${t}</text></g>
  </g>
`;function Ae(e,{x:t,y:n},s){let r=`animation-delay: ${e}ms; transform-origin: ${t}px ${n}px`;return T`<g class="arriving" .style=${r}>${s}</g>`}var Bn=(e,t)=>T`
  <path class="verdict-mark better" d=${rt(t)} />
  <path class="verdict-mark played" d=${rt(e)} />
`,Yn=(e,t)=>[...e.slice(-1).map(n=>({at:A(n),text:Y("the move that was made","Played"),wanted:!0,kind:"played"})),...t.slice(-1).map(n=>({at:A(n),text:o("Better"),wanted:!0,kind:"better"}))],zr=e=>T`
  <g class="beacon" transform="translate(${H(e)})"><g><circle r="13" /><circle r="13" /></g></g>
`;var Co=40,Ie=1.6,Jr=[{isRight:!0,isLow:!0},{isRight:!1,isLow:!0},{isRight:!0,isLow:!1},{isRight:!1,isLow:!1}];function Qr(e,{links:t,reach:n}){for(let s of[0,.25,.5,.75,1]){e.footroom=s*Co;let{whole:r}=e,a=t.map(({from:c,to:m})=>({from:e.toScreen(c,r),to:e.toScreen(m,r),width:2*n*r.scale})),i=Jr.find(c=>!ne(No(c,e,1),a));if(i)return i}return Jr[0]}function No({isRight:e,isLow:t},n,s=n.isZoomed?3:1){let[r,a]=[s*Co,Co];return{x:e?n.width-r:0,y:t?n.height-a:0,width:r,height:a}}var Xr=({isRight:e,isLow:t},n,s)=>l`
  <div class="zoom ${e?"right":"left"} ${t?"low":"high"}">
    ${Z("plus",o("Zoom in"),()=>s(Ie),{repeats:!0})}
    ${n?[Z("minus",o("Zoom out"),()=>s(1/Ie),{repeats:!0}),Z("maximize",o("Show the whole board"),()=>s(0))]:h}
  </div>
`;var Ro=24,cc=16,lc=220,ta=["Enter"," "],ea={"+":Ie,"=":Ie,"-":1/Ie,0:0},Me=e=>l`<game-board class="board" .scene=${e}></game-board>`,Nt=e=>document.querySelector("game-board")?.lookAt(e),Bo=class extends HTMLElement{#t=new Rn;#e=null;#n=null;#o={key:"",placed:[]};#s=0;#r=null;#c="";#a=!0;#u=new ResizeObserver(([{contentRect:t}])=>{Object.assign(this.#t,{width:t.width||1,height:t.height||1}),this.#r=null,this.#a||=!!this.#e.focus?.length,this.#i()});constructor(){super(),Hr(this,{move:(t,n,s)=>{cancelAnimationFrame(this.#s),this.#t.shot=this.#t.moved(t,n,this.#t.shot.scale*s),this.#i()},tap:(t,n)=>this.#h(t,n)})}#l=()=>{this.#o.key="",this.#i()};connectedCallback(){this.#u.observe(this),document.fonts.addEventListener("loadingdone",this.#l)}disconnectedCallback(){document.fonts.removeEventListener("loadingdone",this.#l),this.#u.disconnect()}set scene(t){(this.#e?.ground!==t.ground||this.#e.chapter!==t.chapter)&&(cancelAnimationFrame(this.#s),this.#a=!0,this.#r=null),this.#t.bounds=t.ground.bounds,this.#e=t;let{names:n,keepClear:s,betterClear:r,openings:a}=t;this.#c=JSON.stringify([n,s,r,a]),this.#i()}lookAt(t){let n=this.#t,s=({x:r,y:a})=>Math.min(r,a,n.width-r,n.height-a)>Ro;!n.isZoomed||t.every(r=>s(n.toScreen(r)))||this.#y(n.framing(t,n.shot.scale))}#d(){let[{focus:t=[],ground:n},s]=[this.#e,this.#t],r=t.length?s.framing(t,.75*n.fingerScale):s.whole;s.shot=r.scale>1.25*s.whole.scale?r:s.whole,this.#a=s.width===1}#i(){let[t,n]=[this.#e,this.#t],s=this.#r??=Qr(n,t.ground);this.#a&&this.#d();let{scale:r}=n.shot,[a,i]=[n.toScreen({x:0,y:0}),No(s,n)],c=[a.x,a.y].map(y=>Math.round(y/cc)),m=[r,c,n.width,n.height,this.#c].join();m!==this.#o.key&&(this.#o={key:m,placed:Ur(t,n,i)});let u=this.#m(),d=`translate(${H(a)}) scale(${r})`,p=u?o("Move with the arrow keys, and choose with Enter."):"";this.style.setProperty("--pixel",(1/r).toFixed(1));let f=l`
      ${Xr(s,n.isZoomed,y=>this.#w(y))}
      <svg
        class="view"
        tabindex="0"
        role=${u?"listbox":"img"}
        aria-label="${t.description} ${p}"
        aria-multiselectable=${u?"true":h}
        aria-activedescendant=${u?`target-${u.id}`:h}
        @keydown=${y=>this.#f(y)}
      >
        <g transform=${d} aria-hidden="true">
          ${he([t.ground],()=>Nr(t))} ${he([t],()=>t.drawing)}
        </g>
        <g aria-hidden="true">
          ${Kr(this.#o.placed,n,t.cityRadius,i)}
        </g>
        <g transform=${d} role="none">
          ${he([t],()=>this.#p())}
          <g aria-hidden="true">${t.beacon?zr(t.beacon):null}</g>
          ${u?T`<path class="cursor" aria-hidden="true" d=${rt([u])} />`:null}
        </g>
      </svg>
    `;vs(f,this)}#p(){return yt(this.#e.targets,({id:t})=>t,t=>T`<circle
        class="target" role="option" id="target-${t.id}"
        aria-label=${t.label} aria-selected=${t.chosen}
        cx=${A(t).x} cy=${A(t).y} r="9"
        @click=${({detail:n})=>n||this.#g(t)}
      />`)}#m(){let{targets:t,names:n}=this.#e,s=n.find(({wanted:r})=>r)?.at??this.#t.shot;return jr(t,this.#n??s)}#h(t,n){let[s,{targets:r,ground:a,beacon:i}]=[this.#t,this.#e],[c,{scale:m}]=[s.toBoard(t),s.shot],u=Math.max(Ro/m,16),d=Lt(r,p=>{let f=Cr(c,p);return f<u?f:1/0});this.#g(d,d?void 0:this.#$(t)),n&&d&&!i&&m<.75*a.fingerScale&&this.#y(s.moved(t,t,a.fingerScale))}#f(t){if(t.ctrlKey||t.metaKey||t.altKey||t.repeat&&ta.includes(t.key))return;let n=this.#m(),s=n&&Dr(t.key,n,this.#e.targets);if(s)this.#n=A(s),this.#i(),this.lookAt([this.#n]);else if(n&&ta.includes(t.key))this.#g(n);else if(t.key in ea)this.#w(ea[t.key]);else return;t.preventDefault()}#$(t){let n=this.#t.toScreen({x:0,y:0}),s=Pt({x:t.x-n.x,y:t.y-n.y},1,1),r=({name:a,box:i})=>Kt(s,[i])||W(t,this.#t.toScreen(a.at))<Ro;return this.#o.placed.find(a=>a.name.wanted&&r(a))?.name.at}#g(t,n){t&&(this.#n=A(t)),this.#e.choose?.(t?.id??null,n),P()}#w(t){let n=this.#t,s={x:n.width/2,y:n.height/2},r=this.#n&&!n.isZoomed?n.toScreen(this.#n):s;this.#y(n.moved(r,s,n.shot.scale*t))}#y(t){let[n,s]=[this.#t.shot,performance.now()],r=()=>{let a=Nn()?1:(performance.now()-s)/lc,i=1-(1-Math.min(1,a))**2,c=n.scale+i*(t.scale-n.scale);this.#t.shot={...A({from:n,to:t},i),scale:c},this.#i(),i<1&&(this.#s=requestAnimationFrame(r))};cancelAnimationFrame(this.#s),r()}};customElements.define("game-board",Bo);var Yo=(e,t,n={})=>l`<div class="shelf">
    ${e.map(s=>mc(s,!t.some(r=>r.title===s.key),n[s.key]))}
  </div>`;function mc(e,t,n){let{key:s,name:r,description:a}=e,i=l`<a class="button ${t?"primary":""}" href="/learn/${s}"
    >${o("Learn to play")}</a
  >`,c=x(o("Play a bot"),()=>Qe(e,n?.level),{kind:t?"":"primary",label:o("Play a bot at {title}",{title:Gt(e)})}),m=l`<a class="button quiet" href="/new?title=${s}">${o("Play friends")}</a>`;return l`
    <section class="card title-card" aria-label=${r}>
      ${_e(s,"banner")}
      <h2>${r}</h2>
      <p>${a}</p>
      ${n?.why?l`<small>${n.why}</small>`:h}
      <div class="ways-in">
        ${i} ${Mt()?h:[c,m]}
        <a class="button quiet" href="/rules/${s}">${o("Rules")}</a>
      </div>
    </section>
  `}async function Qe({key:e},t="normal"){await Et();let s=await b("POST /v1/games",{},{title:e,seats:[{kind:"me"},{kind:"bot",level:t}],visibility:"private"});await ot(`/games/${s.id}`)}var Ee=(e,t,n,s,r)=>l`
  <header class="table-bar">
    <a class="button quiet square" href=${e} aria-label=${t}>${M("arrow-left")}</a>
    <h1>${n} <small>${s}</small></h1>
    ${r}
  </header>
`;var Le=(e,t,n,s)=>l`
  <ul class="players of-${e.seats.length}" aria-label=${o("Players")}>
    ${e.seats.map(r=>{let a=n.includes(r.seat);return l`
        <li
          class="seat-${r.seat} ${a?"awaited":""} ${r.seat===e.you?"me":""}"
        >
          ${ct(r.seat)}
          <span class="who">
            <bdi>${nr(C(e,r.seat,{hasBadge:!0}))}</bdi>
            ${a?l`<span class="unseen">${o("to play")}</span>`:h}
            ${uc(r)}
          </span>
          <span class="figures">${s.figures(e,t,r.seat)}</span>
        </li>
      `})}
  </ul>
`;function uc(e){return ee(e)?l`${M("flag")}<span class="unseen">${ee(e)}</span>`:xn(e)?l`${M("tree-palm")}<span class="unseen">${o("on vacation")}</span>`:h}var dc={clocks_paused:o("The organiser paused the clocks."),clocks_resumed:o("The organiser resumed the clocks."),game_ended:o("The organiser ended the game."),player_forfeited:o("The organiser ruled that a player forfeits."),player_substituted:o("The organiser brought in a substitute."),result_corrected:o("The organiser corrected the result."),table_reseated:o("The organiser dealt the table again."),time_added:o("The organiser added time.")},Vt=(e,t)=>o("{ruling} Reason: {reason}",{ruling:dc[e]??o("The organiser made a ruling."),reason:t});function Wn(e,t,n,s){let r=[],a;for(let i of t){let{seq:c,seat:m,version:u}=i;if(i.type==="turns_taken_back")for(let f of r)f.isUndone||=f.isTurn&&f.events[0].version>i.data.to_version;let d=pc(i,e),p=d?na(C(e,m??0),d):fc(i,e)??n.milestone(s,i,e);p?r.push({seq:c,seat:d?m:null,text:p,events:[i]}):a?.seat===m&&a.events[0].version===u?a.events.push(i):m!==null&&r.push(a={seq:c,seat:m,text:"",events:[i],isTurn:!0})}for(let i of r.filter(({isTurn:c})=>c)){let c=n.deeds(s,i.events);c.length&&(i.text=na(hc(e,i.events[0]),U(c)))}return r.filter(({text:i})=>i)}var Wo=e=>e.by==="player"&&!e.planned,na=(e,t)=>Y("a line of the log, which may be written as a label and a note","{who} {deed}.",{who:e,deed:t});function hc(e,{seat:t,by:n,planned:s}){let r=C(e,t??0);if(s)return o("Your plan");let{username:a,status:i}=e.seats[t??0];return n==="timeout"||n==="bot"&&a&&i!=="playing"?t===e.you?o("A bot, playing for you,"):o("A bot, playing for {name},",{name:r}):r}function pc(e,t){let n=t.time_outs_to_forfeit;switch(e.type){case"timed_out":return o("ran out of time ({count} of {limit})",{count:e.data.time_outs,limit:n});case"resigned":return o("resigned");case"forfeited":return sr(t,e.seat??0)?o("forfeited on time"):o("forfeited by a ruling");case"seat_moved":return t.ladder_id||t.tournament_id?o("took over the seat"):void 0;case"cancel_offered":return o("offered to cancel the game");case"cancel_withdrawn":return o("withdrew the offer to cancel");case"cancel_declined":return o("declined to cancel the game");case"take_back_asked":return o("asked to take a turn back");case"take_back_agreed":return o("agreed to the take-back");case"take_back_withdrawn":return o("withdrew the take-back");case"take_back_declined":return o("declined the take-back");case"turns_taken_back":return o("took a turn back");default:return}}function fc(e,t){switch(e.type){case"game_started":return o("The game began.");case"game_restored":return o("The server was restored from a backup.");case"cancel_lapsed":return o("The offer to cancel lapsed.");case"take_back_lapsed":return o("The take-back lapsed.");case"organiser_ruled":return Vt(e.data.ruling,e.data.reason);case"game_unsealed":return o("The round has ended, so the game is open to all.");case"game_annulled":return o("The result was annulled.");case"game_finished":return o("The game is over. {outcome}.",{outcome:Tn({...t,correction:null})});case"game_cancelled":return o("The game was cancelled.");default:return}}var gc=900,yc=38,wc=3e3,Pe=class{#t=new Map;#e={key:"",story:[]};constructor(t,n,s){this.shown=t,this.client=n,this.map=s}get story(){let{game:t,events:n}=this.shown,s=`${n.length} ${t.last_event_seq}`;if(s!==this.#e.key){let r=n.filter(({seq:a})=>a<=t.last_event_seq);this.#e={key:s,story:Wn(t,r,this.client,this.map)}}return this.#e.story}get lines(){let{mySeat:t,events:n}=this.shown,s=this.story.filter(({isUndone:c})=>!c);if(!t)return s.slice(Math.max(0,s.findLastIndex(({isTurn:c})=>c)));let r=c=>c.isTurn&&c.seat===t.seat&&Wo(c.events[0]),a=n.findLast(c=>c.seq===t.last_turn_seq&&Wo(c)),i=Math.max(a?.seq??0,s.findLast(r)?.seq??0);return s.filter(({seq:c})=>c>i)}get news(){let{lines:t}=this;return this.#n(t),t.flatMap(({seq:n,events:s})=>s.map(r=>({event:r,delay:this.#t.get(n)?.delay??0})))}view(t){let{lines:n}=this;this.#n(n);let s=n.filter(({seq:a})=>(this.#t.get(a)?.at??0)<=performance.now()),r=s.at(-1)??this.story.findLast(a=>!a.isUndone&&!n.includes(a));return l`
      <button class="ticker" ?disabled=${!t} @click=${t}>
        <span class="unseen">${o("The latest move:")}</span>
        ${r?q(r.seq,l`<span class="line ${r.text.length>yc?"long":""}">
                  ${r.seat===null?h:ct(r.seat)}<span>${r.text}</span>
                </span>`):h}
        ${t&&s.length>1?l`<small>${$("+{count} more","+{count} more",s.length-1)}</small>`:h}
      </button>
      <p class="unseen" role="status" aria-atomic="false">
        ${n.map(({text:a})=>l`<span>${a} </span>`)}
      </p>
    `}#n(t){let n=t.filter(({seq:i})=>!this.#t.has(i)),s=Nn()?0:Math.min(gc,wc/t.length),r=performance.now(),a=Math.max(r-s,...t.map(({seq:i})=>this.#t.get(i)?.at??-1/0));for(let{seq:i}of n)a+=s,this.#t.set(i,{at:a,delay:Math.round(a-r)}),a>r&&setTimeout(P,a-r+1)}};var jn={red:"M0-5L5 0L0 5L-5 0Z",yellow:"M0-5.2L1.5-1.8L5.2-1.5L2.4 1L3.2 4.6L0 2.7L-3.2 4.6L-2.4 1L-5.2-1.5L-1.5-1.8Z",green:"M0-4.5L4.8 3.8H-4.8Z",blue:"M0-4A4 4 0 1 0 0 4A4 4 0 1 0 0-4Z",black:"M-1.5-4.5H1.5V-1.5H4.5V1.5H1.5V4.5H-1.5V1.5H-4.5V-1.5H-1.5Z",white:"M-3.5-3.5H3.5V3.5H-3.5Z",locomotive:""},$c="M3 5.5Q3 3 6 3H26Q29 3 29 5.5V17H31V19H1V17H3Z",bc="M2 2H14V4H13V8H22L21 3H27L26 8Q29 9 29 13V16L31.5 20H3V4H2ZM5.5 5.5V10H10.5V5.5Z",kc="M9 17a3 3 0 1 0 .01 0ZM23 17a3 3 0 1 0 .01 0Z",oa={red:e=>$("{count} red","{count} red",e),yellow:e=>$("{count} yellow","{count} yellow",e),green:e=>$("{count} green","{count} green",e),blue:e=>$("{count} blue","{count} blue",e),black:e=>$("{count} black","{count} black",e),white:e=>$("{count} white","{count} white",e),grey:e=>$("{count} of any colour","{count} of any one colour",e),locomotive:e=>$("{count} locomotive","{count} locomotives",e)},Dn={red:o("red route"),yellow:o("yellow route"),green:o("green route"),blue:o("blue route"),black:o("black route"),white:o("white route"),grey:o("grey route")},tt=({options:e},t)=>t.grey&&e.title==="first-journey"&&e.grey_routes?"grey":t.colour,sa=e=>Object.keys(oa).filter(t=>e[t]),ft=e=>U(sa(e).map(t=>oa[t](e[t]))),Hn=e=>Object.fromEntries(e.map(t=>[t,e.filter(n=>n===t).length])),jo=(e,t={})=>yt(sa(e),n=>`${n} ${e[n]}`,n=>l`
      <span
        class="train-card hue-${n} ${e[n]>1?"pile":""} ${t[n]?"drawn":""}"
      >
        <b>${e[n]}</b>
        <svg viewBox="0 0 32 24" aria-hidden="true">
          <path class="body" d=${n==="locomotive"?bc:$c} />
          <path class="wheels" d=${kc} />
          <path class="shape" transform="translate(16 10.5) scale(1.1)" d=${jn[n]} />
        </svg>
        ${t[n]?l`<small>+${t[n]}</small>`:h}
      </span>
    `);function Gn(e,t){let n=ft(e);return l`
    <div
      class="hand"
      role="img"
      aria-label=${n?o("Cards: {cards}",{cards:n}):o("No cards")}
    >
      ${n?jo(e,t):l`<small>${o("No cards")}</small>`}
    </div>
  `}var Fn=(e,t)=>l`
  <span class="pips hue-${e}">
    ${Array.from({length:t},()=>l`<svg viewBox="-7 -6 14 12"><path d=${jn[e]??""} /></svg>`)}
  </span>
`;var vc=330,_c=.66;function Un(e,t,n){let s=new WeakMap;return r=>{let{box:a,layouts:i}=s.get(r)??{box:qt(t(r),0),layouts:new Map};s.set(r,{box:a,layouts:i});let[c,m]=innerHeight>innerWidth?[(innerHeight-vc)/innerWidth,e.upright]:[innerHeight/(_c*innerWidth),e.wide],u=Math.round(10*D(c*a.width/a.height||1,1,m))/10;return i.has(u)||i.set(u,n(r,u)),i.get(u)}}var Ce=13,Rt=14,ra=Rt/2+.75,xc=150,Tc=52,Do=class{constructor(t,n){let s=xc/Oc(t),r={x:s,y:s*n};this.map=t,this.cities=t.cities.map(c=>({...c,at:{x:c.x*r.x,y:c.y*r.y}})),this.cityById=Xe(this.cities),this.ticketById=Xe(t.tickets);let a=t.routes.filter(({id:c,twin:m})=>!m||c<m),i=Xe(t.routes);this.tracks=a.flatMap(c=>{let m=c.between.map(w=>this.cityById[w]),u={from:m[0].at,to:m[1].at},[d,p]=m.map(w=>this.#t(c,w,a)),f=Math.max(0,1-d-p-Tc*c.length/W(u.from,u.to)),y={from:A(u,d+f/2),to:A(u,1-p-f/2)};return(c.twin?[c,i[c.twin]]:[c]).map((w,g)=>{let{from:v,to:_}=Sc(y,c.twin?2*g-1:0);return{...w,name:this.nameOf(w),from:v,to:_,course:[u.from,v,_,u.to]}})}),this.trackById=Xe(this.tracks),this.ground={bounds:qt(this.cities.map(({at:c})=>c),36),reach:20,leastNameSize:9.5,unit:r,links:this.tracks.map(({course:c})=>({from:c[0],to:c[3]})),fingerScale:.4}}nameOf({between:t}){let[n,s]=t.map(r=>this.cityById[r].name);return o("{one} – {other}",{one:n,other:s})}ticketName=t=>this.nameOf(this.ticketById[t]);#t(t,n,s){let r=({between:i})=>this.cityById[i[0]===n.id?i[1]:i[0]].at,a=s.filter(i=>i!==t&&i.between.includes(n.id)).map(i=>{let c=pt(n.at,r(i))-pt(n.at,r(t)),m=Math.acos(Math.cos(c*Math.PI/180));return ra*(2+ +!!t.twin+ +!!i.twin)/2/Math.tan(Math.max(m,.1)/2)});return Math.min(.3,Math.max(1.3*Ce,...a)/W(n.at,r(t)))}},gt=Un({upright:1.7,wide:1.3},e=>e.cities,(e,t)=>new Do(e,t)),Xe=e=>Object.fromEntries(e.map(t=>[t.id,t]));function Oc({cities:e,routes:t}){let n=Xe(e),s=t.map(({between:r})=>W(n[r[0]],n[r[1]]));return s.sort((r,a)=>r-a)[s.length>>1]}function Sc({from:e,to:t},n){let s=n*ra/W(e,t),[r,a]=[s*(e.y-t.y),s*(t.x-e.x)];return{from:{x:e.x+r,y:e.y+a},to:{x:t.x+r,y:t.y+a}}}var Ho=o("Press Claim."),aa={map:"usa",welcome:o("Each of your tickets names two cities. Join them with your trains, and the ticket is complete. The first to complete six wins."),steps:[[o("Ticket 1 is Atlanta – New York, and the gold line shows a way. Tap the yellow route in the blue ring."),o("It has two yellow spaces, so it costs two yellow cards. Press Claim.")],[o("The bot took one of the two routes to New York. Nobody may take both. The other needs a yellow card, and you have none. Press Draw cards.")],[o("You drew a yellow! On a turn you draw cards or claim a route, never both. Claim the route to New York."),Ho],[o("One ticket done, and you got a new one. The little boxes on a ticket show one way to pay for it. Claim the blue route to Miami."),o("Your trains to New York count for this ticket too. Press Claim.")],[o("Two done! Your tickets now need cards that you lack. Press Draw cards.")],[o("Use your white card to reach Montreal."),Ho],[o("And your red card reaches New Orleans."),Ho],[o("Four done! If you want more tickets to choose from, you can spend a turn on them. Press Draw tickets.")],[o("Your trains join one of these already. The other costs nothing if you never finish it, so keep both.")],[o("Five done! Dallas is just one route away, but you need two cards of one colour. Press Draw cards.")],[o("A grey route takes any colour, as long as the cards match. Claim it to win!"),o("Pay with your two green cards. Press Claim.")]],farewell:o("That was your sixth ticket. A game also ends when someone has used all 20 trains, and then the most tickets win. In a real game you choose your own way, and Hint helps if you are stuck."),targetsOf:e=>e.flatMap(t=>t.type==="claim_route"?t.route:[])};var Ac=60;function mt(e,t,n=""){let{game:s,guidance:r}=e,a=e.isMyTurn?e.mySeat:s.seats[s.waiting_on[0]],i=e.hintAwaitedAt===s.version&&!e.isSending;return l`
    <div class="prompt ${e.isMyTurn?"mine":""}">
      <p role="status">
        <strong>${e.isSending?o("Sending your turn…"):t}</strong>
        <span>${r??(i?o("The coach is thinking…"):n)}</span>
      </p>
      ${a?.deadline?Mc(a.deadline,Ic(s,a)):h}
    </div>
  `}var Ic=(e,{seat:t,time_outs:n})=>t===e.you&&n>0&&n+1===e.time_outs_to_forfeit,Mc=(e,t)=>l`
  <span class="deadline ${t||Ss(e)<Ac?"urgent":""}">
    ${M("clock")}${t?o("{time}, or you forfeit",{time:_o(e)}):_o(e)}
  </span>
`;function Ne(e){let{game:t}=e;if(t.status!=="running")return h;if(!t.waiting_on.length)return mt(e,o("Scoring…"));let s=t.waiting_on.length===1&&t.waiting_on[0]===t.you?o("A bot is playing your turn"):o("Waiting for {names}",{names:Te(t,t.waiting_on.filter(r=>r!==t.you))});return mt(e,s,Ec(e))}function Ec({game:e,mySeat:t,isPlaying:n,plannedSteps:{length:s}}){let r=xn(e.seats[e.waiting_on[0]]);return r?o("On vacation until {date}.",{date:it(r)}):t?n?s?$("Your plan has {count} step left.","Your plan has {count} steps left.",s):"":o("You have left this game, and a bot has your seat."):o("You are watching.")}var Zt=(e,t,n,s="primary")=>q(t,x(t,()=>e.sendTurn(n),{kind:s,disabled:e.isBusy||!n.length})),J=(e,t,n,s)=>q(t,x(l`<span>${t}</span>`,n,{kind:"quiet tool",icon:e,...s})),Go=e=>K.gamesAwaitingMe().filter(({id:t})=>t!==e.id);function tn({game:e,guidance:t}){let[n]=Go(e);return!n||t!==null?h:l`<a class="button primary" href="/games/${n.id}">
    ${o("Next game")} ${M("arrow-right")}
  </a>`}var Re=async(e,t)=>e.accept(await t),ia=e=>e.isPlaying?[Pc(e),Lc(e)]:h,qn=(e,t,n)=>l`
  <section class="note compact" aria-label=${e}>
    <span role="status">${t}</span>${n}
  </section>
`,se=(e,t,n)=>x(t,n,{kind:"small",disabled:e.isBusy});function Lc(e){let{game:t,where:n}=e;if(!t.take_back)return h;let{seat:s,agreed:r}=t.take_back,a=()=>Re(e,b("DELETE /v1/games/{game_id}/take-back",n)),i={only_to_agree:!0,version:t.version,seat:s},c=()=>Re(e,b("POST /v1/games/{game_id}/take-back",n,i)),m=C(t,s);return s===t.you?qn(o("Take-back"),o("You have asked to take your turn back."),se(e,Y("an offer","Withdraw"),a)):r.includes(t.you??-1)?qn(o("Take-back"),o("You have agreed that {name} may take a turn back.",{name:m}),se(e,o("Decline"),a)):qn(o("Take-back"),o("{name} asks to take a turn back.",{name:m}),[se(e,o("Agree"),c),se(e,o("Decline"),a)])}function zt(e){let{game:t,where:n}=e;if(!t.can_take_back||t.take_back)return h;let s=()=>Re(e,b("POST /v1/games/{game_id}/take-back",n,{version:t.version,seat:e.mySeat?.seat}));return J("rotate-ccw",o("Take back"),s,{disabled:e.isBusy})}function Pc(e){let{game:t,where:n}=e,s=t.seats.flatMap(i=>i.wants_to_cancel?i.seat:[]);if(!s.length)return h;let r=()=>Re(e,b("DELETE /v1/games/{game_id}/cancel",n)),a=()=>Re(e,b("POST /v1/games/{game_id}/cancel/decline",n));return qn(o("Offer to cancel"),e.mySeat?.wants_to_cancel?o("You have offered to cancel this game."):$("{names} offered to cancel this game.","{names} offered to cancel this game.",s.length,{names:Te(t,s)}),e.mySeat?.wants_to_cancel?se(e,Y("an offer","Withdraw"),r):[se(e,o("Agree"),()=>la(e,!0)),se(e,o("Decline"),a)])}function ca(e,t){let{allows_cancelling:n,ladder_id:s,seats:r}=e.game,a=s&&r.some(({bot_level:i,status:c})=>i&&c==="playing");return!n||a||r.some(i=>i.wants_to_cancel)?h:x(e.hasCompany?o("Offer to cancel"):o("Cancel this game"),()=>la(e,!1,t))}function la(e,t,n=()=>{}){let s=e.game.ladder_id?o("Once every player agrees, the game ends with no result. Whoever has left still takes a loss."):o("Once every player agrees, the game ends with no result. Bots agree at once.");kt({title:o("Cancel this game?"),text:s,yes:o("Cancel the game")},async()=>{await Re(e,b("POST /v1/games/{game_id}/cancel",e.where,{only_to_agree:t})),n()})}var Be=class{constructor(t,n){this.shown=t,this.dealNow=n,t.signal.addEventListener("abort",()=>ye(this.#o)),this.isOpen&&Ge(this.#o)}get isOpen(){return!!this.#t?.isOpen}get steps(){return this.#t?.isOpen?this.#t.steps:this.shown.plannedSteps}set steps(t){this.shown.drafts.set("plan",{deal:this.dealNow(),steps:t,isOpen:!0})}button(){let{plan:t,isPlaying:n,guidance:s}=this.shown;if(!n||s!==null||this.dealNow()===null)return h;let r=this.#t?o("Resume plan"):t.status==="active"?o("Change plan"):o("Plan");return J("route",r,this.#e)}controls(t,n,s,{isSound:r=!0,isRemark:a=!1}={}){let i=r&&!s.length&&this.shown.plan.status!=="none",c=r&&s.length>0&&this.shown.isMyTurn&&!a,m=async()=>{await this.shown.setPlan(s),this.#s()};return[mt(this.shown,t,c?o("Saving it plays this turn at once, and the rest as your turns come."):n),[J("arrow-left",o("Back"),this.#o),J("undo-2",o("Undo"),()=>this.steps=s.slice(0,-1),{disabled:!s.length,repeats:!0}),J("x",o("Discard"),this.#s),x(i?o("Delete plan"):o("Save plan"),m,{kind:"primary push",disabled:!r||!s.length&&!i})]]}stoppedNote(t){let{plan:n,isMyTurn:s}=this.shown;if(n.status!=="stopped"||n.rule==="round_over"||!s||this.isOpen)return h;let r=n.steps[n.index??-1],a=r&&t(r,n.rule??"")||Ls(n);return l`<div class="note compact">
      <span>${o("Your plan has stopped. {why}",{why:a})}</span>
      ${x(o("Mend it"),this.#e,{kind:"small"})}
      ${x(o("Drop it"),()=>this.shown.setPlan([]),{kind:"small"})}
    </div>`}get#t(){let t=this.shown.drafts.get("plan");return this.shown.isPlaying&&t&&t.deal===this.dealNow()?t:void 0}#e=()=>{this.steps=this.#t?.steps??this.#n,Ge(this.#o)};get#n(){let{steps:t,rule:n}=this.shown.plan;return n==="round_over"?[]:t}#o=()=>{let t=this.#t,n=t&&JSON.stringify(t.steps)!==JSON.stringify(this.#n);this.#r(n?{...t,isOpen:!1}:void 0)};#s=()=>this.#r(void 0);#r(t){this.shown.drafts.set("plan",t),this.shown.settle(),ye(this.#o),P()}};var Cc=3,Nc={west:Y("west, in one letter","W"),east:Y("east, in one letter","E")};function ma(e,t){let n=Math.max(1,W(e.from,e.to)/e.length-Cc);return Array.from({length:e.length},(s,r)=>{let a=A(e,(r+.5)/e.length);return T`<g transform="translate(${H(a)})">${t(n,pt(e.from,e.to))}</g>`})}var re=(e,t)=>T`<path class=${e} d=${t.map(({course:n})=>Io(n)).join("")} />`;function ua(e,t,n){let s=n?Rt+1:Rt-4;return T`<g class="route hue-${t} ${n?"wanted":""}">${ma(e,(a,i)=>T`
    <rect transform="rotate(${i})" rx="3" x=${-a/2} y=${-s/2} width=${a} height=${s} />
    <path d=${jn[t]??""} transform="scale(${s/14})" />
  `)}</g>`}function da(e,t,n){let s=n?Rt+3:Rt-1,r=(a,i)=>T`
    <rect transform="rotate(${i})" rx="7" x=${-a/2} y=${-s/2} width=${a} height=${s} />
    <text>${xe(t)}</text>
  `;return T`<g class="trains seat-${t} ${n?"mine":""}">${re("line",[e])}${ma(e,r)}</g>`}var ha=({at:e,coast:t},{isWanted:n,numbers:s,showsCoast:r})=>T`
  <g class="station ${n?"wanted":""} ${r&&t?"coast":""}" transform="translate(${H(e)})">
    <g>
      <circle r=${n?Ce+4:Ce-(r&&t?0:3)} />
      <text class=${s.length>1?"crowded":""}>${s||(r&&t?Nc[t]:"")}</text>
    </g>
  </g>
`;function pa(e,t){let n=t,s=e.flatMap(({between:a,course:i})=>{let c=a[0]===n;return n=a[c?1:0],c?i:i.toReversed()}),r=Io(s);return T`<g class="triumph"><path d=${r} pathLength="1" /><path d=${r} pathLength="1" /></g>`}function fa(e,t){let n=ga(e,t);return s=>n.get(s)?.cost??1/0}function Kn(e,t,n){let s=ga(t,n);if(!s.has(e))return null;let r=[];for(let a=s.get(e);a?.step;a=s.get(a.from))r.push(a.step);return r}function ga(e,t){let n=new Map,s=[[{place:e,from:e}]];for(let[r,a=[]]of s.entries())for(let{place:i,from:c,step:m}of a)if(!n.has(i)){n.set(i,{cost:r,from:c,step:m});for(let u of t(i)){let d=u.between[u.between[0]===i?1:0];(s[r+u.cost]??=[]).push({place:d,from:i,step:u})}}return n}var ae=(e,t)=>e.legal_actions.filter(n=>n.type==="claim_route").filter(({route:n})=>t?.includes(n)??!0).sort((n,s)=>(n.cards.locomotive??0)-(s.cards.locomotive??0)),ut=({claims:e},t)=>e.find(({route:n})=>n===t)?.seat,en=(e,t,{id:n,twin:s,length:r})=>ut(e,n)===void 0&&ut(e,s)!==(t??-1)&&r<=(e.trains_left[t??-1]??1/0);function Fo({locomotive:e=0,...t},n){return e+(n==="grey"?Math.max(0,...Object.values(t)):t[n]??0)}function Ye(e,t,n){let[s,{you:r}]=[ut(t,n.id),e];if(s===r)return o("It is yours.");if(s!==void 0)return o("Claimed by {name}.",{name:C(e,s)});if(ut(t,n.twin)===r)return o("You have the route beside it, and may not have both.");if(r!==null&&!en(t,r,n))return $("You have only {count} train left.","You have only {count} trains left.",t.trains_left[r]);let a=tt(e,n),i=ft({[a]:n.length});if(ae(e,[n.id]).length)return o("It takes {cards}. You can claim it.",{cards:i});let c=n.length-Fo(t.my_hand,a);return r!==null&&c>0?$("It takes {cards}. You need {count} more.","It takes {cards}. You need {count} more.",c,{cards:i}):o("It takes {cards}.",{cards:i})}var ie="coast to coast",Bc=20,Uo=({options:e})=>e.title==="first-journey"&&e.coast_to_coast!=="off";function ya({cities:e},t,{coast_bonus:n}){let{you:s,options:r}=t,a=["west","east"].every(c=>e.some(({coast:m})=>m===c));return s===null||!Uo(t)||!a?!1:!(r.title==="first-journey"&&r.coast_to_coast==="first"?n.includes(!0):n[s])}function We(e,t,n,{seat:s,hand:r},a){let i=({id:u})=>ut(n,u)===s,c=e.tracks.flatMap(u=>{let{between:d,length:p}=u;if(i(u))return{between:d,cost:0,track:u};let f=tt(t,u),y=2*Math.max(0,p-Fo(r,f))+(f==="grey"?1:2);return en(n,s,u)?{between:d,cost:Bc*p+y,track:u}:[]}),m=e.cities.flatMap(({id:u,coast:d})=>d?{between:[u,` ${d}`],cost:0}:[]);return a.map(u=>{let d=u===ie,p=d?[...c,...m]:c,[f,y]=d?[" west"," east"]:e.ticketById[u].between,w=Kn(f,y,I=>p.filter(({between:O})=>O.includes(I))),g=(w??[]).flatMap(I=>I.track??[]),v=g.filter(I=>!i(I)),_=v.reduce((I,{length:O})=>I+O,0),R=d?[w?.at(0),w?.at(-1)].flatMap(I=>I?.between[0]??[]):[f,y];return{id:u,name:d?o("Coast to coast"):e.ticketName(u),ends:R.map(I=>e.cityById[I]),way:g,needed:v,trains:w&&_<=n.trains_left[s??0]?_:1/0}})}var Vn=e=>e.toSorted((t,n)=>t.trains-n.trains||0);var qo={mine:2600,coast:3800,theirs:1800},Yc=14,Zn=class{#t=[];#e=0;constructor(t,n){this.shown=t,this.map=n,this.#e=t.game.last_event_seq}get#n(){let{events:t,game:n}=this.shown;for(let i of t.filter(({seq:c})=>c>this.#e&&c<=n.last_event_seq))this.#e=i.seq,i.type==="ticket_completed"?this.#o(i.seat,i.data.ticket):i.type==="coast_bonus_earned"&&this.#o(i.seat,ie);let[s]=this.#t;if(!s)return;let r=n.state,[a]=We(gt(this.map),n,r,{seat:s.seat,hand:{}},[s.id]);return{key:s,goal:a,isMine:s.seat===n.you,name:C(n,s.seat)}}line(){let t=this.#n;return t?.goal.way.length?q(t.key,pa(t.goal.way,t.goal.ends[0].id)):h}view(){let t=this.#n;return l`<div class="celebration" role="status">
      ${t?q(t.key,Wc(t)):h}
    </div>`}#o(t,n){t!==null&&this.#t.push({seat:t,id:n})===1&&this.#s()}#s(){let[{seat:t,id:n}]=this.#t,s=n===ie?qo.coast:qo.mine;setTimeout(()=>{this.#t.shift(),this.#t.length&&this.#s(),P()},t===this.shown.game.you?s:qo.theirs)}};function Wc({goal:e,isMine:t,name:n}){let s=e.id===ie,[r,a]=e.ends.map(m=>m.name),i=s?o("Coast to coast!"):o("Ticket complete!"),c=s?o("{name} joined the coasts",{name:n}):o("{name} completed a ticket",{name:n});return l`
    <div class="party ${t?"mine":""} ${s?"coast":""}">
      ${Array.from({length:t?Yc:0},()=>l`<i></i>`)}
      <p>
        ${M(s?"flag":"ticket")}<strong>${t?i:c}</strong>
        <span>${o("{one} – {other}",{one:r,other:a})}</span>
      </p>
    </div>
  `}var jc=400;function nn(e,t){if(!e.game.allows_hints)return h;let n=()=>JSON.stringify([e.staged,e.drafts.get("plan")]),s=async()=>{let r=n();e.hintAwaitedAt=e.game.version;let a=await Dc(e).finally(()=>e.hintAwaitedAt=null);if(a.version!==e.game.version||e.isSending)return;if(!a.actions)throw new wt({status:500,detail:o("The coach is stuck. Ask again.")});if(n()!==r)return V(o("Your hint is ready. Tap Hint when you want it."));let{win_chance:i,reason:c}=a,m=i!==null&&o("Your chance to win: {chance}.",{chance:pe(i)});t(a.actions,[c?.text,m].filter(Boolean).join(" ")),e.settle()};return J("lightbulb",o("Hint"),s)}async function Dc(e){let t=await b("POST /v1/games/{game_id}/hints",e.where);for(;t.status==="pending"&&t.version===e.game.version;){await xt(jc),e.signal.throwIfAborted();let n={...e.where,hint_id:t.id};t=await b("GET /v1/games/{game_id}/hints/{hint_id}",n)}return t}var Hc=5,Gc={title:o("Swap your tickets?"),text:o("All your open tickets go under the deck, and you get two new ones. That is your turn."),yes:o("Swap")};function wa(e,t,n,s){let r=m=>e.game.legal_actions.filter(u=>u.type===m),a=(m,u,d="")=>r(m).length?Zt(e,u,r(m),`wraps ${d}`):h,i=()=>kt(Gc,()=>e.sendTurn(r("swap_tickets"))),c=n?o("You can pay for {route}, in the ring. Tap a route to claim it, or draw.",{route:n.name}):ae(e.game).length?o("Draw cards for the gold way, or tap any route."):o("You cannot afford a route yet.");return[mt(e,o("Your turn"),t.staged.remark||c),l`
      ${nn(e,t.followHint)} ${s} ${zt(e)}
      <span class="actions push">
        ${a("draw_tickets",o("Draw tickets"))}
        ${r("swap_tickets").length?x(o("Swap tickets"),i,{kind:"wraps",disabled:e.isBusy}):h}
        ${a("draw_cards",o("Draw cards"),n?"":"primary")}
        ${a("pass",o("Pass"),"primary")}
      </span>
    `]}function $a(e,t,n){let{game:s}=e,{claim:r,ways:a}=t,i=Ye(s,s.state,n),c=r&&a.length>1?$("Choose {count} way to pay.","Choose one of {count} ways to pay.",a.length):!r&&a.length?`${i} ${o("To take the route beside it, tap the cards below.")}`:i;return[mt(e,n.name,t.staged.remark||c),[J("arrow-left",o("Back"),()=>t.pickRoute(null)),a.length?Zt(e,o("Claim"),r?[r]:[],"primary push"):h]]}function ba(e,t){let{ways:n,claim:s,layout:r,track:a}=t,i=n.some(({route:m})=>m!==a?.id),c=n.map(m=>{let u=r.trackById[m.route],d=tt(e,u),p=l`<span>${jo(m.cards)}</span
      >${i?Fn(d,u.length):h}`;return x(p,()=>t.pickWay(m),{kind:"payment",label:o("Pay {cards} for the {route}",{cards:ft(m.cards),route:Dn[d]}),pressed:m===s})});return l`<div class="payments" role="group" aria-label=${o("Ways to pay")}>
    ${n.length<Hc?l`<small>${o("Pay with")}</small>`:h}${c}
  </div>`}function ka(e,t){let{kept:n,staged:s}=t,r=$("Keep {count} ticket","Keep {count} tickets",n.length);return[mt(e,o("Keep at least one ticket"),s.remark||o("One that you never complete costs nothing.")),[nn(e,t.followHint),Zt(e,r,n.length?[{type:"keep_tickets",tickets:n}]:[],"primary push")]]}var va=(e,t)=>t.flatMap(n=>Fc(gt(e),n)??[]);function Fc({trackById:e,ticketName:t},n){switch(n.type){case"cards_drawn":return n.data.cards?o("drew {cards}",{cards:ft(Hn(n.data.cards))}):$("drew {count} card","drew {count} cards",n.data.count);case"route_claimed":return o("claimed {route}",{route:e[n.data.route].name});case"tickets_offered":return $("drew {count} ticket","drew {count} tickets",n.data.count);case"tickets_kept":return $("kept {count} ticket","kept {count} tickets",n.data.count);case"tickets_swapped":return o("swapped tickets");case"ticket_completed":return o("completed the ticket {ticket}",{ticket:t(n.data.ticket)});case"ticket_replaced":return n.data.ticket&&o("got the ticket {ticket}",{ticket:t(n.data.ticket)});case"coast_bonus_earned":return o("joined the two coasts");case"passed":return o("passed");default:return}}var _a=(e,{type:t})=>t==="deck_refilled"?o("The discards were shuffled into a new deck."):void 0;function zn(e,[t]){let{trackById:n,ticketName:s}=gt(e);switch(t.type){case"claim_route":return o("claiming {route} with {cards}",{route:n[t.route].name,cards:ft(t.cards)});case"keep_tickets":return o("keeping {tickets}",{tickets:U(t.tickets.map(s))});case"draw_cards":return o("drawing cards");case"draw_tickets":return o("drawing tickets");case"swap_tickets":return o("swapping tickets");default:return o("passing")}}var Jn=class{constructor(t,n){this.shown=t,this.layout=n,this.staged=t.staged??{},this.offered=t.game.state.my_offered_tickets}get track(){return this.layout.trackById[this.staged.route??""]}get ways(){let{track:t,shown:n}=this;return t?[t.id,t.twin].flatMap(s=>ae(n.game,[s])):[]}get claim(){let t=this.ways.filter(({route:n})=>n===this.staged.route);return t.find(({cards:n})=>ft(n)===this.staged.cards)??t.at(0)}get kept(){return this.offered.filter((t,n)=>this.isKept(n))}isKept=t=>!this.staged.dropped?.includes(t);pickRoute(t){this.shown.staged=t&&t!==this.staged.route?{route:t}:void 0}pickWay({route:t,cards:n},s){this.shown.staged={route:t,cards:ft(n),remark:s}}toggleTicket(t){let n=this.offered.flatMap((s,r)=>this.isKept(r)===(r===t)?r:[]);this.shown.staged={dropped:n}}followHint=([t],n)=>{let s=`${o("The coach suggests {move}.",{move:zn(this.layout.map,[t])})} ${n}`;if(t.type==="claim_route")this.pickWay(t,s),Nt(this.layout.trackById[t.route].course);else{let r=t.type==="keep_tickets"?t.tickets:[],a=this.offered.flatMap((i,c)=>r.includes(i)?[]:c);this.shown.staged={dropped:a,remark:s}}}};var Qn=class{constructor(t,n){this.planning=t,this.layout=n,this.game=t.shown.game,this.state=this.game.state;let s=t.steps.flatMap(a=>a.type==="claim_route"?n.trackById[a.route]:[]),{you:r}=this.game;this.tracks=s.filter(({id:a,twin:i})=>ut(this.state,a)===void 0&&ut(this.state,i)!==r)}toggle(t){let{tracks:n,game:s,state:r}=this;if(n.includes(t))return this.#e(n.filter(i=>i!==t));if(!en(r,s.you,t))return Ye(s,r,t);let a=n.findIndex(({id:i})=>i===t.twin);return this.#e(a<0?[...n,t]:n.with(a,t))}add(t){let n=({id:a})=>!this.tracks.some(i=>[i.id,i.twin].includes(a)),s=a=>+(tt(this.game,a)==="grey"),r=t.filter(n).toSorted((a,i)=>s(a)-s(i));this.#e([...this.tracks,...r])}controls(t){let{tracks:n}=this,s=$("Your plan: {count} route","Your plan: {count} routes",n.length),r=this.#t()??(t||o("Tap routes or a ticket. Cards are drawn for you until each is claimed."));return this.planning.controls(s,r,xa(n),{isSound:!this.#t(),isRemark:t!==""})}whyStopped=(t,n)=>{if(t.type!=="claim_route")return;let{name:s,id:r}=this.layout.trackById[t.route],a=ut(this.state,r);return n==="route_taken"&&a!==void 0?o("{name} took {route}.",{name:C(this.game,a),route:s}):n==="owns_twin"?o("You already have the other half of {route}.",{route:s}):n==="not_enough_trains"?o("You have too few trains for {route}.",{route:s}):void 0};#t(){let t=this.state.trains_left[this.game.you??0],n=this.tracks.findIndex(({length:s})=>(t-=s)<0);if(!(n<0))return o("Your trains run out at step {step}, {route}.",{step:n+1,route:this.tracks[n].name})}#e(t){return this.planning.steps=xa(t),""}},xa=e=>e.map(({id:t})=>({type:"claim_route",route:t}));var Ko=2;function Xn(e,t,n={}){let{game:s,state:r,news:a,verdict:i}=t,c=gt(e),{goals:m=Uc(c,t),chosen:u=[],planned:d=[]}=n,p=k=>k.map(E=>c.trackById[E]),[f,y]=[i?.played,i?.better].map((k=[])=>p(k.flatMap(E=>E.type==="claim_route"?E.route:[]))),w=i?[]:m.flatMap(k=>k.trains<1/0?k.way:[]),g=new Set([...w,...p([...u,...d]),...f,...y]),v=new Map(a.flatMap(({event:k,delay:E})=>k.type==="route_claimed"?[[k.data.route,E]]:[])),_=c.tracks.filter(({id:k})=>ut(r,k)===void 0||v.has(k)),R=k=>m.filter(({ends:E})=>E.includes(k)),I=({route:k,seat:E})=>{let[S,N]=[c.trackById[k],v.get(k)],L=da(S,E,E===(i?.seat??s.you??E));return N===void 0?L:Ae(N,A(S),[re("fresh-route",[S]),L])},O=T`
    ${re("way",w)} ${re("chosen-route",p([...u,...d]))}
    <g class="wide-marks">${Bn(f,y)}</g> ${n.glow}
    ${re("roadbed",_)} ${re("roadbed wanted",_.filter(k=>g.has(k)))}
    ${_.map(k=>ua(k,tt(s,k),g.has(k)))}
    ${yt(r.claims,({route:k})=>k,I)}
    ${c.cities.map(k=>ha(k,{isWanted:R(k).length>0,numbers:R(k).map(({number:E})=>E).filter(Boolean).join("·"),showsCoast:Uo(s)}))}
    ${p(d).map((k,E)=>Se(A(k),E+1,"step large"))}
  `,F=p(r.claims.map(({route:k})=>k));return{map:e,ground:c.ground,description:o("The board. Routes claimed: {claimed} of {all}.",{claimed:F.length,all:e.routes.length}),drawing:O,cityRadius:Ce,names:[...Yn(f,y),...c.cities.map(k=>({at:k.at,text:k.name,wanted:R(k).length>0}))],keepClear:Ct([...g],Rt-4),betterClear:Ct([...c.tracks,...F],Rt-4),targets:[],chapter:`${s.status} ${i?.version}`}}function Uc(e,{game:t,state:n,secrets:s,verdict:r}){let a=s?.title==="first-journey"?s:null,i=r?.seat??t.you,c={seat:i,hand:a?.hands[i??-1]??n.my_hand},m=We(e,t,n,c,a?.tickets[i??-1]??n.my_tickets);return Vn(m).slice(0,Ko).map((u,d)=>({...u,number:String(d+1)}))}function Oa(e,{name:t,number:n,needed:s,trains:r},{isShown:a,isPressed:i,mark:c},m){let u=s.map(w=>Fn(tt(e,w),w.length)),p=r===1/0?o("out of reach"):r?null:o("already joined"),f=l`
    <span class="stub">${c??(n||M("flag"))}</span>
    <span class="journey">${t}</span>
    <span class="needs">${p?l`<small>${p}</small>`:u}</span>
  `,y=p?o("{ticket}, {standing}",{ticket:t,standing:p}):$("{name}, {count} train to go","{name}, {count} trains to go",r,{name:t});return x(we(f,y),m,{kind:`ticket ${a?"shown":""}`,pressed:i})}var to=(e,t,{completed_tickets:n,coast_bonus:s},r,a)=>l`
  <ul class="plain everyones-tickets" aria-label=${o("Everyone's tickets")}>
    ${t.seats.map(({seat:i})=>{let c=[...n[i].map(e.ticketName),...s[i]?[o("Coast to coast")]:[]],m=r(i).map(e.ticketName);return l`<li>
        ${st(t,i)} ${a?.(i)}
        <span class="stubs">
          ${c.map(u=>Ta("done","check",o("completed"),u))}
          ${m.map(u=>Ta("","ticket",o("not completed"),u))}
          ${c.length+m.length?h:l`<small>${o("No tickets")}</small>`}
        </span>
      </li>`})}
  </ul>
`,Ta=(e,t,n,s)=>l`<span class=${e}
    ><span role="img" aria-label=${n}>${M(t)}</span>${s}</span
  >`;var eo=class{#t=null;#e={};#n="";constructor(t,n){this.shown=t,this.map=n,this.planning=new Be(t,()=>1),this.celebration=new Zn(t,n)}scene(t){let{shown:n,planning:s}=this,{game:r}=n,{state:a,layout:i,picks:c,plan:m,drawn:u,suggested:d}=this.#o,p=m.tracks.map(({id:_})=>_),f=c.track&&!s.isOpen?[c.track.id]:[],y={goals:u,chosen:f,planned:p,glow:this.celebration.line()},w=Xn(this.map,{game:r,state:a,news:t},y);if(r.status!=="running"||c.offered.length)return w;let g=i.tracks.map(_=>({..._,label:`${_.name}, ${Dn[tt(r,_)]}. ${Ye(r,a,_)}`,chosen:(s.isOpen?p:f).includes(_.id)}));return{...w,targets:g,choose:_=>{s.isOpen?this.#n=_?m.toggle(i.trackById[_]):"":n.isSending||c.pickRoute(_)},beacon:d&&!c.track?A(d):void 0}}dock(){let{shown:t,planning:n}=this,{game:s}=t,r=this.#o,{state:a,layout:i,picks:c,plan:m}=r;if(s.status!=="running"){let{secrets:f}=t;return to(i,s,a,y=>f?.title==="first-journey"?f.tickets[y]:[])}let[u,d]=this.#c(r),p=c.ways.length>0&&!n.isOpen;return l`
      ${n.stoppedNote(m.whyStopped)} ${u}
      ${t.mySeat?[p?ba(s,c):this.#a(r),Gn(a.my_hand,this.#r)]:h}
      <div class="actions">${d}</div>
    `}overlay=()=>this.celebration.view();get#o(){let{game:t,isMyTurn:n,guidance:s}=this.shown,[r,a]=[t.state,gt(this.map)],i=new Jn(this.shown,a),c=I=>We(a,t,r,{seat:t.you,hand:r.my_hand},I),m=Vn(c(r.my_tickets)),u=i.offered.length?c(i.offered):m,d=c(ya(a,t,r)&&!i.offered.length?[ie]:[]),p=this.#s([...m.map(({id:I})=>I),...i.offered]),f=[...u.map(I=>({...I,number:p[I.id]})),...d.map(I=>({...I,number:""}))],y=f.filter(({id:I})=>I===this.#t),w=i.offered.length?f.filter((I,O)=>i.isKept(O)):f.slice(0,Ko),g=t.status!=="running"?[]:y.length&&!i.offered.length?y:w,v=g.flatMap(I=>I.trains<1/0?I.needed:[]),R=n&&s===null&&!this.planning.isOpen&&!i.staged.remark?v.find(({id:I})=>ae(t,[I]).length):void 0;return{state:r,layout:a,picks:i,plan:new Qn(this.planning,a),goals:f,drawn:g,suggested:R}}#s(t){let n=Object.entries(this.#e).filter(([a])=>t.includes(a)),s=this.#e=Object.fromEntries(n),r=1;for(let a of t.filter(i=>!s[i])){for(;Object.values(s).includes(String(r));)r++;s[a]=String(r)}return s}get#r(){let{events:t,game:n}=this.shown,s=t.findLast(({type:r,seat:a,seq:i})=>a===n.you&&i<=n.last_event_seq&&["cards_drawn","route_claimed"].includes(r));return Hn(s?.type==="cards_drawn"?s.data.cards??[]:[])}#c({picks:t,plan:n,suggested:s}){let{shown:r,planning:a}=this;return a.isOpen?n.controls(this.#n):(this.#n="",r.isMyTurn&&t.offered.length?ka(r,t):t.track?$a(r,t,t.track):r.isMyTurn?wa(r,t,s,a.button()):[Ne(r),[a.button(),zt(r),tn(r)]])}#a({picks:t,plan:n,goals:s,drawn:r}){let a=t.offered.length>0,i=s.map((c,m)=>{let u=r.includes(c),d=()=>a?t.toggleTicket(m):(this.#t=c.id===this.#t&&!this.planning.isOpen?null:c.id,this.planning.isOpen&&n.add(c.needed),Nt(c.ends.map(({at:f})=>f))),p=a?{isShown:u,isPressed:u,mark:[c.number,M(u?"check":"x")]}:{isShown:u,isPressed:c.id===this.#t};return Oa(this.shown.game,c,p,d)});return l`<div
      class="tickets"
      role="group"
      aria-label=${a?o("Tickets to keep"):o("Your tickets")}
    >
      ${i}
    </div>`}};var Sa=()=>l`
  <p>
    ${o("Two to four players claim railway routes with coloured cards, to join the cities on their secret tickets. You start with 20 trains, four cards and two tickets.")}
  </p>
  <h2>${o("On your turn, do one thing")}</h2>
  <ul>
    ${It(o("Draw two cards."),o("You may hold any number."))}
    ${It(o("Claim a free route."),o("It can be anywhere on the board. Pay one card of its colour for each of its spaces. A grey route takes any colour, but all of one. Of two routes side by side, you may own only one."))}
    ${It(o("Draw two tickets."),o("Keep one or both. A ticket that you never complete costs nothing."))}
  </ul>
  <p>${o("Each colour has a shape too, which is the same on its cards and on its routes.")}</p>
  <h2>${o("Tickets")}</h2>
  <p>
    ${o("A ticket is complete as soon as your own routes join its two cities, by any path. Everyone is shown it, you score a point, and you are dealt another.")}
    ${o("The board shows a shortest way in gold, but you need not follow it.")}
  </p>
  <h2>${o("The end")}</h2>
  <p>
    ${o("The game ends when someone completes a sixth ticket or places their last train, or when nobody claims routes any more. The most points win. Equal scores go to the longer continuous route, and if that is equal too, the place is shared.")}
  </p>
  <h2>${o("The published rules")}</h2>
  <p>${o("A table that plays by them differs like this:")}</p>
  <ul>
    <li>${o("Twelve cards are locomotives, which stand for any colour. No route is grey.")}</li>
    <li>${o("In place of drawing tickets, you may swap all your open ones for two new ones.")}</li>
    <li>${o("Joining a west city (W) to an east city (E) counts as a completed ticket, once.")}</li>
    <li>
      ${o("The first to six tickets takes the Golden Ticket and wins outright. Ties are not broken.")}
    </li>
  </ul>
`;var qc=6,Ia={play:(e,t)=>new eo(e,t),scene:Xn,rules:Sa,lesson:aa,deeds:va,milestone:_a,turnInWords:zn,details(e,{game:t,state:n,secrets:s}){let r=s?.title==="first-journey"?s:null,a=i=>r||i===t.you;return to(gt(e),t,n,i=>a(i)?r?.tickets[i]??n.my_tickets:[],i=>a(i)?Gn(r?.hands[i]??n.my_hand):h)},figures({options:e},{scores:t,completed_tickets:n,trains_left:s,card_counts:r},a){let c=e.title==="first-journey"&&e.coast_to_coast==="first"?n[a].length:t[a],m=t[a]-c,[u,d]=[s[a],r[a]];return[Vo("ticket",l`<b>${c}</b>/${qc}${m?`+${m}`:""}`,$("{count} point","{count} points",t[a])),Vo("train-front",u,$("{count} train left","{count} trains left",u)),Vo("copy",d,$("{count} card","{count} cards",d))]},resultColumns(e,{scores:t,coast_bonus:n,longest_routes:s}){let r=[{heading:o("Points"),cells:t}];return n.includes(!0)&&r.push({heading:o("Coasts"),cells:n.map(a=>a?o("Yes"):o("No"))}),s&&Aa(e)&&r.push({heading:o("Longest route"),cells:s}),r},resultNote(e,{scores:t,golden_ticket:n,longest_routes:s}){return n!==null&&n===e.you?o("You took the Golden Ticket."):n!==null?o("{name} took the Golden Ticket.",{name:C(e,n)}):!Aa(e)||!s?void 0:t.some((a,i)=>t.some((c,m)=>a===c&&s[i]!==s[m]))?o("The longer route broke a tie."):o("The longest route only breaks ties.")}},Aa=({options:e})=>e.title==="first-journey"&&e.tie_break!=="none",Vo=(e,t,n)=>l`<span role="img" title=${n} aria-label=${n}>${M(e)}${t}</span>`;var Kc={usa:["0,0 1,0 0,1 -1,1 -1,2 -2,2 -2,3 -1,3 -2,4 -3,4 -3,5 -2,5 -1,4 -1,5 -2,6 -3,6 -4,7 -3,7","-4,8 -3,8","-4,9 -3,9","2,0 1,1 2,1 3,1 1,2 2,2 3,2 2,3 3,3","1,4 0,5","0,6 1,5 2,5 1,6 2,6 1,7 0,7","-2,8 -1,8 -2,9 -1,9 -2,10 -1,10","13,3 13,4 12,4 12,5 11,5 11,6 10,6 10,7 9,7 9,8 8,8 8,9 7,9"],europe:["-4,8 -5,9 -4,9 -5,10 -4,10 -3,9","-3,10 -2,10 -2,9 -1,9 -1,8 0,8 0,9 1,8 1,9 2,8","7,6 6,7 7,7 6,8 7,8 6,9 5,9"]};function Ma(e){let t=Kc[e.map.key]?.map(m=>m.split(" ")),n=({between:m})=>t?.some(u=>m.every(d=>u.includes(d)))??!0,s=e.edges.filter(({cost:m})=>m>1),[r,a]=[s.filter(n),s.filter(m=>!n(m))],i=Vc(e,a),c=r.map(m=>`M${H(A(m))}h0`).join("");return{under:T`
      <path class="foothills" d=${c} />
      <path class="river-bank" d=${i} /><path class="river" d=${i} />
    `,over:[a.map(Zc),r.toSorted((m,u)=>A(m).y-A(u).y).map(zc)]}}function Vc(e,t){let n=new Map;for(let r of t){let[a,i]=r.between.map(m=>e.edgesAt[m].flatMap(({between:u})=>u)),c=a.filter(m=>i.includes(m)&&!r.between.includes(m));for(let m of c){let u=[...r.between,m].sort().join(),d=A({from:A(r),to:e.spots[m]},1/3);n.set(u,{centre:d,fords:[...n.get(u)?.fords??[],A(r)]})}}return[...n.values()].flatMap(({centre:r,fords:[a,...i]})=>(i.length?i:[r]).map(c=>`M${H(a)}Q${H(r)} ${H(c)}`)).join("")}var Zc=e=>T`
  <g class="bridge" transform="translate(${H(A(e))}) rotate(${pt(e.from,e.to)})">
    <rect x="-7.5" y="-1.9" width="15" height="3.8" rx="1" />
  </g>
`;function zc(e){let t=A(e),n=.95+.12*Math.sin(W(t,{x:0,y:0}));return T`<g class="peak" transform="translate(${H(t)}) scale(${n.toFixed(2)})">
    <path class="lit" d="M-10.5 6L-5.5-2L-4-.5L0-9L10.5 6Z" />
    <path class="shaded" d="M0-9L10.5 6H3L.6 1L2-2.5Z" />
    <path class="snow" d="M0-9L3.4-4.1L1.6-4.6L.2-2.8L-1.2-4.6L-2.4-3.9Z" />
  </g>`}var Ea=10,Zo=8,La={blue:"M0-8.5A8.5 8.5 0 1 0 0 8.5A8.5 8.5 0 1 0 0-8.5Z",green:"M0-10L10 7.5H-10Z",orange:"M-7.5-7.5H7.5V7.5H-7.5Z",red:"M0-10.5L10.5 0L0 10.5L-10.5 0Z",yellow:"M0-10L9.5-3L6 8H-6L-9.5-3Z"},zo=e=>he([e],()=>{let{under:t,over:n}=Ma(e);return T`
      ${t} ${Bt("plain-lines",e.edges)}
      <path class="points" d=${rt(Object.values(e.spots).map(oe))} />
      ${n}
    `}),Bt=(e,t)=>T`<path class=${e} d=${rt(t)} />`;function Pa(e){let t=(s,r=.25,a=.75)=>({from:A(s,r),to:A(s,a)}),n=e.flatMap(s=>s.cost>1?[t(s,.12,.24),t(s,.76,.88)]:t(s));return Bt("openings",n)}var on=(e,t,n="")=>T`
  <g class="rails seat-${e} ${n}">${Bt("sleepers",t)}${Bt("bed",t)}${Bt("shine",t)}</g>
`,Ca=(e,t,n)=>Ae(n,A(t),T`${Bt("fresh-rail",[t])}${on(e,[t])}`),Jo=e=>Se(A(e),e.cost,e.cost>1?"price costly":"price"),Qo=({at:e,colour:t},{isWanted:n,isDealt:s,seat:r})=>T`
  <g class="city hue-${t} ${s?"":"left-out"} ${n?"wanted":""}" transform="translate(${H(e)})">
    ${n?T`<circle class="ring ${r===void 0?"":`seat-${r}`}" r="15.5" />`:null}
    <path d=${La[t]} />
  </g>
`,no=(e,t,n="")=>T`
  <g class="marker seat-${t} ${n}" transform="translate(${H(e)})">
    <circle r="12" /><text>${xe(t)}</text>
  </g>
`,Xo=e=>l`<svg class="sign hue-${e}" viewBox="-12 -12 24 24" aria-hidden="true">
    <path d=${La[e]} />
  </svg>`;function ts({lattice:e,state:t,stepsAt:n}){return e.citiesOf(t.my_cities).map(s=>({city:s,costTo:fa(s.point,n)}))}function Na(e){let{lattice:t,network:n,start:s}=e,r=ts(e),a=[...e.openPoints,...e.isPlan&&e.marker?[e.marker]:[]];function i({between:c,cost:m}){let[u,d]=n.has(c[0])?c:c.toReversed(),p=r.filter(({costTo:g})=>s&&g(d)+m<=g(s)),f=t.edgeName([u,d]),y=m>1?o("Costly rail {where}",{where:f}):o("Rail {where}",{where:f}),w=U(p.map(({city:g})=>g.name));return w?o("{rail}, towards {cities}",{rail:y,cities:w}):y}return[...a.map(c=>({id:c,from:t.spots[c],to:t.spots[c],label:o("Marker at {place}",{place:t.placeName(c)}),chosen:c===e.marker})),...[...e.rails,...e.openEdges].map(c=>({...c,label:i(c),chosen:e.rails.includes(c)}))]}var Ra=({colour:e,name:t},n)=>l`<span class="standing">${Xo(e)}${n}</span
    ><span class="place">${t}</span>`;function Ba(e,t){let n=e.isPlan?e.emptied:e,s=ts(n).map(({city:r,costTo:a})=>{let i=n.start===null?null:a(n.start),[c,m]=Qc(r.name,i,e.isPlan&&e.network.has(r.point));return x(we(Ra(r,c),m),()=>t(r),{kind:`city-card ${i===0?"done":""}`})});return l`<div class="city-cards" role="group" aria-label=${o("Your cities")}>${s}</div>`}function Qc(e,t,n){return t===0?[M("check"),o("{city}, joined",{city:e})]:n?[[t,M("route")],o("{city}, in your plan",{city:e})]:t===null?[h,e]:[t,$("{city}, {count} away","{city}, {count} away",t,{city:e})]}var Ya=(e,t,n)=>l`
  <div class="city-cards">
    ${e.citiesOf(t).map(s=>{let r=n.has(s.point),a=l`<span
        class=${r?"gained":"lost"}
        role="img"
        aria-label=${r?o("joined"):o("not joined")}
        >${M(r?"check":"x")}</span
      >`;return l`<div class="city-card ${r?"done":""}">${Ra(s,a)}</div>`})}
  </div>
`,oo=(e,t,n)=>l`
  <ul class="plain">
    ${n.map((s,r)=>s.length?l`<li>
            ${st(t,r)}
            <span class="city-names">
              ${e.citiesOf(s).map(({colour:a,name:i})=>l`<span>${Xo(a)}${i}</span> `)}
            </span>
          </li>`:h)}
  </ul>
`;var so=40,Xc=[o("east"),o("south-east"),o("south"),o("south-west"),o("west"),o("north-west"),o("north"),o("north-east")],Wa=(e,t)=>Xc[Math.round(pt(e,t)/45+8)%8],at=e=>e.toSorted().join("_"),es=class{constructor(t,n){let s={x:so,y:so*n};this.map=t,this.spots=Object.fromEntries(t.points.map(({id:r,x:a,y:i})=>[r,{x:a*s.x,y:i*s.y}])),this.edges=t.edges.map(({between:r,cost:a})=>{let[i,c]=r.map(m=>this.spots[m]);return{id:at(r),between:r,cost:a,from:i,to:c}}),this.cities=t.cities.map(r=>({...r,at:this.spots[r.point]})),this.edgeById=Object.fromEntries(this.edges.map(r=>[r.id,r])),this.cityById=new Map(this.cities.map(r=>[r.id,r])),this.edgesAt=Object.fromEntries(t.points.map(({id:r})=>[r,[]]));for(let r of this.edges)for(let a of r.between)this.edgesAt[a].push(r);this.ground={bounds:qt(Object.values(this.spots),.55*so),reach:14,leastNameSize:10,unit:s,links:this.edges,fingerScale:1.1}}edge=t=>this.edgeById[at(t)];citiesOf=t=>t.flatMap(n=>this.cityById.get(n)??[]);nearestCity=t=>Lt(this.cities,({at:n})=>W(n,t));placeName(t){let n=this.spots[t],s=this.nearestCity(n);if(s.point===t)return s.name;let[[r,a],[i,c]]=[t,s.point].map(u=>u.split(",").map(Number)),m=Math.max(...[r-i,a-c,r+a-i-c].map(Math.abs));return o("{steps} {way} of {city}",{steps:m,way:Wa(s.at,n),city:s.name})}edgeName([t,n]){let[s,r]=[this.spots[t],this.spots[n]],a=Wa(s,{x:r.x,y:s.y+(r.y-s.y)*(so/this.ground.unit.y)});return o("from {place}, going {way}",{place:this.placeName(t),way:a})}},et=Un({upright:1.6,wide:1},e=>e.points,(e,t)=>new es(e,t));function ro({rails:e,completion_rails:t},n){let s=t.filter(r=>r.seat===n);return new Set([...e,...s].map(({edge:r})=>at(r)))}function ce(e,t,n){let s=new Set(n?[n]:[]);for(let r of s)for(let{id:a,between:i}of e.edgesAt[r])if(t.has(a))for(let c of i)s.add(c);return s}var tl=199,nt=e=>({marker:e.find(t=>t.type==="place_marker")?.point??null,rails:e.flatMap(t=>t.type==="place_rail"?at(t.edge):[])}),sn=class e{rails=[];constructor(t,n,s,{marker:r,rails:a},i){this.lattice=t,this.state=n,this.seat=s,this.isPlan=i;let c=n.markers[s];this.needsMarker=c===null,this.marker=this.needsMarker&&!n.markers.includes(r)?r:null,this.start=c??this.marker,this.track=ro(n,s),this.network=ce(t,this.track,this.start);let m=a.map(u=>t.edgeById[u]);for(let u;u=m.find(d=>this.#t(d));)this.rails.push(u),this.track.add(u.id),this.network=ce(t,this.track,this.start)}get isEmpty(){return!this.marker&&!this.rails.length}get spent(){return this.rails.reduce((t,{cost:n})=>t+n,0)}get hasJoinedAll(){return this.lattice.citiesOf(this.state.my_cities).every(({point:n})=>this.network.has(n))}get budget(){return this.rails.length>=tl?0:this.isPlan?1/0:this.state.phase==="completing"?this.hasJoinedAll?0:1/0:this.state.budget-this.spent}get openPoints(){return!this.needsMarker||this.isPlan&&this.marker?[]:Object.keys(this.lattice.spots).filter(t=>!this.state.markers.includes(t))}get openEdges(){let t=[...this.network].flatMap(n=>this.lattice.edgesAt[n]);return[...new Set(t)].filter(n=>this.#t(n))}get steps(){let t=this.rails.map(({between:n})=>({type:"place_rail",edge:n}));return this.marker?[{type:"place_marker",point:this.marker},...t]:t}toggled(t){let n=this.rails.map(r=>r.id);if(t in this.lattice.spots)return{marker:t===this.marker?null:t,rails:n};let s=n.includes(t);return{marker:this.marker,rails:s?n.filter(r=>r!==t):[...n,t]}}towards(t){if(this.start===null||this.openPoints.length)return this.toggled(t);let n=(Kn(this.start,t,this.stepsAt)??[]).filter(({cost:a})=>a),s=this.rails.map(({id:a})=>a),{budget:r}=this;for(let{id:a,cost:i}of n)(r-=i)>=0&&s.push(a);return{marker:this.marker,rails:s}}stepsAt=t=>this.lattice.edgesAt[t].map(({id:n,between:s,cost:r})=>({id:n,between:s,cost:this.track.has(n)?0:r}));get emptied(){return new e(this.lattice,this.state,this.seat,nt([]),this.isPlan)}get undone(){return nt(this.steps.slice(0,-1))}#t({id:t,between:n,cost:s}){return n.some(a=>this.network.has(a))&&!this.track.has(t)&&s<=this.budget}};var ao=o("That is your turn. Press Send turn."),ja={map:"usa",welcome:o("You have five secret cities, named in gold. Join them all with rails before the bot joins its own five."),steps:[[o("Your railway starts at a marker, which can go anywhere. Tap the blue ring."),o("Good. Now press Place marker.")],[o("Each turn you lay one or two rails. Green lines show where they can go. Tap the ring, and then the next one."),o("You have reached St. Louis, so it has a tick. Press Send turn.")],[o("A river! A bridge is hard work, so it takes your whole turn. Tap the ring."),ao],[o("The number on each city below says how far away it is. Reach Memphis, and start towards Winston."),o("Your two rails can go in different places. Press Send turn.")],[o("A mountain takes a whole turn too, like a river. Cross it to Winston."),ao],[o("Your last two cities are far to the west. But the bot has built that way, which brings them nearer. Head for its rails."),ao],[o("Rails belong to everyone. Join yours to the bot's."),o("Now you can build from the bot's whole railway too. Press Send turn.")],[o("You can build from any rail that you are joined to. Reach San Francisco, and start towards Helena."),ao],[o("Two more rails, and all five of your cities are joined!"),o("That joins them all. Press Send turn.")]],farewell:o("The bot loses a point for each missing rail, and two for a bridge. A real game goes on until someone has no points, and whoever has most wins. Tip: tap one of your gold cities to build towards it."),targetsOf(e){let{marker:t,rails:n}=nt(e);return t?[t]:n}};function Da(e,t,{remark:n,planButton:s,stage:r}){let a=(d,p)=>{let{marker:f,rails:y}=nt(d),{spots:w,edgeById:g}=t.lattice;r({marker:f,rails:y},`${el(d,y.length)} ${p}`),Nt(f?[w[f]]:y.map(v=>g[v].to))},[i,c]=ol(t),m=J("undo-2",o("Undo"),()=>r(t.undone),{disabled:e.isSending}),u=t.state.phase==="completing"?h:[nn(e,a),s,zt(e)];return[mt(e,i,n||c),[t.isEmpty?u:m,nl(e,t)]]}function Ha({openPoints:e,budget:t}){return e.length?o("Tap a point that has no marker."):t===1?o("Tap a green line. Only a plain rail still fits this turn."):t?o("Tap a green line. A rail must touch your network."):o("No more rails fit. Tap one to pick it up again.")}function el(e,t){return e.some(({type:n})=>n==="end_turn")?t?o("The coach would lay only this rail, and press Continue to end the turn."):o("The coach would lay no more, and press Continue to end the turn."):o("The coach would play this.")}function nl(e,{state:{phase:t},steps:n,budget:s,hasJoinedAll:r}){let a=(i,c,m="primary")=>Zt(e,i,c,`${m} push`);return t==="markers"?a(o("Place marker"),n):t==="building"&&s===1&&!r?a(o("Continue"),[...n,{type:"end_turn"}],""):t==="building"||r?a(o("Send turn"),n):a(o("Finish for me"),[...n,{type:"complete_for_me"}],"")}function ol({state:e,budget:t,spent:n,isEmpty:s,hasJoinedAll:r}){if(e.phase==="markers"){let c=s?o("Tap any point. Your railway starts there."):o("Tap another point to move it.");return[o("Place your marker"),c]}let a=e.phase==="building"?o("Your turn"):n?o("Missing rails: −{spent}",{spent:n}):o("Lay your missing rails");if(r)return[a,o("That joins them all.")];if(e.phase!=="building")return[a,o("The round is over. Join your cities and your marker.")];let i=[o("That is a whole turn."),o("Lay one more rail, or stop here with Continue."),o("Lay two rails, or one over a river or mountain.")];return[a,i[t]]}var le={width:340,margin:14,lane:15};function Ga(e,{scores:t,ending_score:n},s){let r=e.options.title==="transamerica"?e.options.starting_points:0,a=Math.min(0,...t),i=p=>le.margin+(r-p)/(r-a)*(le.width-2*le.margin),c=Math.ceil((r-a)/17),m=Array.from({length:r-a+1},(p,f)=>a+f),u=le.lane*t.length+8,d=t.map((p,f)=>`${C(e,f)} ${p}`).join(", ");return l`
    <svg
      class="score-track"
      viewBox="0 0 ${le.width} ${u+15}"
      role="img"
      aria-label=${o("Scores: {scores}. The game ends at {end}.",{scores:d,end:n})}
    >
      <rect
        class="out"
        x=${i(n)}
        width=${le.width-i(n)}
        height=${u}
      />
      <path class="buffers" d="M${i(n)} 0V${u}" />
      ${m.filter(p=>p%c===0).map(p=>T`
            <path class="mark" d="M${i(p)} 0V${u}" />
            <text class="figure" x=${i(p)} y=${u+8}>${p}</text>
          `)}
      ${t.map((p,f)=>{let y=le.lane*f+11;return T`<g class="token seat-${f}">
          <path class="slide" d="M${i(p+s[f])} ${y}H${i(p)}" />
          <circle cx=${i(p)} cy=${y} r="8" /><text x=${i(p)} y=${y}>${xe(f)}</text>
        </g>`})}
    </svg>
  `}function Fa(e,t){let n=et(e),s=c=>t.flatMap(m=>m.type===c?[m.data.edge]:[]),[r,a]=[s("rail_placed"),s("completion_rail_placed")];return[...t.flatMap(c=>c.type==="marker_placed"?c.data.point:[]).map(c=>o("put a marker {where}",{where:io(n,[c])})),...r.length?[$("laid a rail {where}","laid {count} rails {where}",r.length,{where:io(n,r.flat())})]:[],...a.length?[$("added a missing rail","added {count} missing rails",a.length)]:[]]}function Ua(e,t,n){switch(t.type){case"round_started":return o("Round {round} began.",{round:t.data.round});case"round_ended":return t.data.finishers.length?o("The round ended: {names} joined all five cities.",{names:Te(n,t.data.finishers)}):o("The round ended: the rails ran out.");case"round_scored":{let{round:s,points_lost:r}=t.data.last_round,a=r.map((i,c)=>ns(n,c,i));return o("Round {round} was scored: {losses}.",{round:s,losses:U(a)})}default:return}}function ns(e,t,n){if(t===e.you)return n?$("You lost {count} point","You lost {count} points",n):o("You lost nothing");let s=C(e,t);return n?$("{name} lost {count} point","{name} lost {count} points",n,{name:s}):o("{name} lost nothing",{name:s})}function qa(e,t){let n=et(e),s=t.find(a=>a.type==="place_marker");if(s)return o("a marker {where}",{where:io(n,[s.point])});let r=t.flatMap(a=>a.type==="place_rail"?[a.edge]:[]);return r.length?$("a rail {where}","{count} rails {where}",r.length,{where:io(n,r.flat())}):o("no more rails")}function io({cities:e,spots:t,nearestCity:n},s){let r=e.filter(({point:c})=>s.includes(c)),a=new Set(s).size<s.length||s.length<=2;if(r.length&&(a||r.length>1))return o("at {cities}",{cities:U(r.map(({name:c})=>c))});let i=a?s.slice(-1):s.filter((c,m)=>m%2);return o("near {cities}",{cities:U([...new Set(i.map(c=>n(t[c]).name))])})}function co(e,t,n,s,r){let a=n.last_round;if(!a)return h;let i=new Set(a.rails.map(({edge:u})=>at(u))),c=a.points_lost.map((u,d)=>{let p=ns(t,d,u),f=[ct(d),l`<b class=${u?"lost":"gained"}>${u?`−${u}`:M("check")}</b>`];return x(we(f,p),()=>r?.(d),{kind:"loss",pressed:d===s,disabled:!r})}),m=a.points_lost[s]?a.markers[s]:e.citiesOf(a.cities[s])[0].point;return l`
    <section
      class="round-end"
      aria-label=${Y("of TransAmerica","Round {round}",{round:a.round})}
    >
      <div class="losses">${c}</div>
      <p class="sum" role="status">
        <b><bdi>${C(t,s)}</bdi></b> ${sl(a.completions[s].map(e.edge))}
      </p>
      ${Ya(e,a.cities[s],ce(e,i,m))}
      ${Ga(t,n,a.points_lost)}
    </section>
  `}function sl(e){if(!e.length)return l`<span>${o("No rail is missing.")}</span>`;let t=[1,2].flatMap(s=>{let r=e.filter(a=>a.cost===s).length;return r?l`${r} × <span class="coin ${s>1?"costly":""}">${s}</span>`:[]}),n=e.reduce((s,{cost:r})=>s+r,0);return l`<span>
    ${o("Missing rails:")} ${t[0]} ${t[1]?l`+ ${t[1]}`:h} = <b>${n}</b>
  </span>`}var Jt=({last_round:e,round:t})=>e?.round===t,rn=({you:e},{points_lost:t})=>e!==null&&t[e]?e:t.indexOf(Math.max(...t));function an(e,t,{draft:n,isOpen:s}={}){let{game:r,state:a,secrets:i,verdict:c}=t,m=et(e);if(Jt(a)&&a.last_round)return os(e,r,a.last_round,rn(r,a.last_round));let u=a.cities??(i?.title==="transamerica"?i.cities:null),d=c?.seat??r.you,p=u?.[d??-1]??a.my_cities,f=ro(a,d),y=ce(m,f,a.markers[d??-1]??null),w=m.edges.filter(({id:S,between:N})=>f.has(S)&&y.has(N[0])),g=a.completion_rails.filter(({seat:S})=>S===d||d===null),[v,_]=[c?.played,c?.better].map(S=>al(m,S??[])),R=n?.rails??[],I=s&&n?n.openEdges:[],O=T`
    ${zo(m)} ${Bt("network",w)} ${Pa(I)}
    ${il(m,t)} ${Va(m,r,g,"missing")}
    ${on(d??0,R,n?.isPlan?"planned":"staged")}
    ${Za(m,r,p,c?null:u)} ${cl(m,t)}
    ${R.map((S,N)=>n?.isPlan?Se(A(S),N+1,"step"):S.cost>1||a.phase==="completing"?Jo(S):null)}
    ${n?.marker?no(m.spots[n.marker],d??0,"staged"):null}
    ${Bn(v,_)}
  `,F=[...a.rails,...g].map(({edge:S})=>m.edge(S)),k=$("The board in round {round}, with {count} rail.","The board in round {round}, with {count} rails.",a.rails.length,{round:a.round}),E=Ka(m,O,p,[...F,...R,...v,..._],[...a.markers,n?.marker]);return{...E,names:[...Yn(v,_),...E.names],openings:Ct(I,Zo),description:k,chapter:`building-${a.round}-${c?.version}`,focus:[...v,..._].flatMap(({from:S,to:N})=>[S,N])}}function os(e,t,n,s){let r=et(e),a=n.completions[s].map(r.edge),i=n.rails.map(({edge:d})=>r.edge(d)),c=n.cities.map((d,p)=>p===s?d:[]),m=T`
    ${zo(r)} ${Bt("finished-rails",i)} ${on(s,a,"missing")}
    ${Za(r,t,[],c)} ${no(r.spots[n.markers[s]],s)}
    ${a.map(Jo)}
  `,u=Ka(r,m,c[s],[...i,...a],[n.markers[s]]);return{...u,keepClear:[...u.keepClear,...Ct(a.map(d=>oe(A(d))),32)],description:o("The board after round {round}, with missing rails. Player: {name}.",{round:n.round,name:C(t,s)}),names:u.names.filter(({wanted:d})=>d),chapter:`scored-${s}`,focus:a.flatMap(({from:d,to:p})=>[d,p])}}var Ka=({map:e,ground:t,cities:n,spots:s},r,a,i,c)=>({map:e,ground:t,drawing:r,cityRadius:Ea,names:n.map(({id:m,at:u,name:d})=>({at:u,text:d,wanted:a.includes(m)})),keepClear:[...Ct(i,Zo),...Ct(c.flatMap(m=>m?oe(s[m]):[]),18)],betterClear:Ct(t.links.filter(rl).map(m=>oe(A(m))),12),targets:[]}),rl=e=>e.cost>1;function al({spots:e,edgeById:t},n){let{marker:s,rails:r}=nt(n);return s?[oe(e[s])]:r.map(a=>t[a])}function il(e,{game:t,state:n,news:s}){let r=s.slice(s.findLastIndex(({event:c})=>c.type==="round_started")+1),a=new Map(r.flatMap(({event:c,delay:m})=>c.type==="rail_placed"?[[at(c.data.edge),m]]:[])),i=({edge:c})=>a.has(at(c));return[Va(e,t,n.rails.filter(c=>!i(c))),yt(n.rails.filter(i),({edge:c})=>at(c),({edge:c,seat:m})=>Ca(m,e.edge(c),a.get(at(c))??0))]}var Va=(e,t,n,s)=>t.seats.map(({seat:r})=>{let a=n.filter(i=>i.seat===r);return on(r,a.map(({edge:i})=>e.edge(i)),s)}),Za=(e,t,n,s)=>e.cities.map(r=>{let a=s?.findIndex(c=>c.includes(r.id))??-1,i=r.min_players<=t.seats.length;return a<0?Qo(r,{isDealt:i,isWanted:n.includes(r.id)}):Qo(r,{isDealt:i,isWanted:!0,seat:a})}),cl=({spots:e},{state:t,news:n})=>t.markers.map((s,r)=>{if(!s)return null;let a=n.findLast(({event:c})=>c.type==="marker_placed"&&c.seat===r),i=no(e[s],r);return a?Ae(a.delay,e[s],i):i});var lo=class{#t={version:0,text:""};#e=!1;#n=null;constructor(t,n){this.shown=t,this.map=n;let s=()=>["markers","building"].includes(this.#o?.phase)?this.#o.round:null;this.planning=new Be(t,s)}scene(t){let{shown:n,map:s}=this,r=this.#r;if(r)return os(s,n.game,r,this.#h(r));let a={game:n.game,state:this.#o,news:t},i=this.#c;return!i||!this.#s?an(s,a,{draft:i}):{...an(s,a,{draft:i,isOpen:!0}),targets:Na(i),choose:(c,m)=>{let u=i.lattice.cities.find(d=>d.at===m);c?this.#a(i.toggled(c)):u&&!i.network.has(u.point)?this.#d(i,u):this.#l(Ha(i))}}}dock(){let{shown:t}=this,n=this.#r;if(n)return this.#f(n);let s=this.#c,{cities:r}=this.#o,a=r?oo(et(this.map),t.game,r):h;if(!s)return[Ne(t),a,l`<div class="actions">${this.#m()}</div>`];let[i,c]=this.#p(s);return l`
      ${this.planning.stoppedNote(this.#i)} ${i}
      ${Ba(s,m=>this.#d(s,m))}
      <div class="actions">${c}</div>
    `}get#o(){return this.shown.game.state}get#s(){return!this.shown.isSending&&(this.planning.isOpen||this.shown.isMyTurn)}get#r(){let[t,{game:n,isPlaying:s,drafts:r}]=[this.#o,this.shown],{last_round:a}=t;if((this.shown.isMyTurn||Jt(t))&&(this.#e=!1),Jt(t)||this.#e)return a;let i=a&&a.round>(r.get("round-seen")??0),c=n.options.title==="transamerica"&&n.options.confirm_rounds,m=s&&t.markers[n.you??0]===null;return i&&m&&!c?a:null}get#c(){let{game:t,isMyTurn:n,isPlaying:s,staged:r}=this.shown;if(t.you===null||!s)return;let a=this.planning.isOpen||!n,i=a?nt(this.planning.steps):r??nt([]);return new sn(et(this.map),this.#o,t.you,i,a)}#a=(t,n="")=>{let{shown:s,planning:r}=this;r.isOpen?r.steps=this.#u(t):s.staged=t,this.#l(n)};#u({marker:t,rails:n}){let[s,{steps:r}]=[et(this.map),this.planning],a=m=>new sn(s,this.#o,this.shown.game.you??0,m,!0),i=a(nt(r)).start===null,c=a({marker:t,rails:i?nt(r).rails:n});return c.start===null?r.filter(({type:m})=>m==="place_rail"):c.steps}#l(t){this.#t={version:this.shown.game.version,text:t}}#d(t,n){if(!this.#s||this.shown.guidance!==null||t.network.has(n.point))return Nt([n.at]);let s=t.towards(n.point),r=s.marker===t.marker&&s.rails.length===t.rails.length;this.#a(s,r?o("No more of the way to {city} fits in this turn.",{city:n.name}):"");let a=t.lattice.edgeById[s.rails[s.rails.length-1]];return Nt([a?.to??n.at])}#i=t=>{let n=t.type==="place_marker"?this.#o.markers.indexOf(t.point):-1;return n<0?void 0:o("{name} put a marker on your point.",{name:C(this.shown.game,n)})};#p(t){let{shown:n,planning:s}=this,r=this.#t.version===n.game.version?this.#t.text:"";if(s.isOpen){let i=t.start?0:nt(s.steps).rails.length,c=t.start?o("Tap lines or cities in order. They are built on your turns."):i?o("Tap a point for your marker. The rails that it touches are kept."):o("Tap a point for your marker, and then lines in order."),m=$("Your plan: {count} rail","Your plan: {count} rails",t.rails.length+i);return s.controls(m,r||c,t.steps,{isSound:!i,isRemark:r!==""})}let a=s.button();return n.isMyTurn?Da(n,t,{remark:r,planButton:a,stage:this.#a}):[Ne(n),[a,zt(n),this.#m(),tn(n)]]}#m(){return this.#o.last_round&&this.shown.game.status==="running"?J("history",o("Last round"),()=>this.#e=!0):h}#h(t){return this.#n?.round===t.round?this.#n.seat:rn(this.shown.game,t)}#f(t){let[{shown:n},s,{round:r}]=[this,this.#o,t],a=f=>this.#n={round:r,seat:f},i=co(et(this.map),n.game,s,this.#h(t),a);if(n.game.status!=="running")return l`<h3>${o("The last round")}</h3>
        ${i}`;let c=()=>{n.drafts.set("round-seen",r),this.#e=!1,n.settle()},m=n.game.you===null?null:t.points_lost[n.game.you],u=m?$("You lose {count} point for your missing rails.","You lose {count} points for your missing rails.",m):m===0?o("You joined all five cities, and lose nothing!"):"",d=Jt(s)&&!n.isMyTurn,p=Jt(s)?Zt(n,Y("of TransAmerica","Next round"),[{type:"confirm_round"}],"primary push"):x(o("Continue"),c,{kind:"primary push",disabled:n.isBusy});return l`
      ${d?Ne(n):mt(n,o("Round {round} is over",{round:r}),u)}
      ${i}
      <div class="actions">
        <small>${o("Tap a player to see their rails.")}</small
        >${d?tn(n):p}
      </div>
    `}};var za=()=>l`
  <p>
    ${o("Two to six players build one railway. You want it to join your five secret cities, and you may use anyone's rails to do it. Everyone starts with 13 points, and only ever loses them.")}
  </p>
  <h2>${o("A round")}</h2>
  <ol>
    ${It(o("Cities."),o("You get five, one of each colour. Nobody else has any of them. Small, faded cities are dealt only with four or more players."))}
    ${It(o("Markers."),o("In turn, each player puts a marker on a free point."))}
    ${It(o("Rails."),o("On your turn, lay one or two plain rails, or one costly rail. A line is costly if it has a bridge or a mountain on it."))}
    ${It(o("The end."),o("The round stops the moment that anyone's five cities are joined."))}
  </ol>
  <h2>${o("Where you can build")}</h2>
  <p>
    ${o("A rail must touch your network: your marker, and all that rails join to it. On the board it is edged in gold. Once it meets a rival's, you both build from the whole of it. So let others lay the rails that you need, and try not to lay theirs.")}
  </p>
  <h2>${o("Scoring")}</h2>
  <p>
    ${o("Whoever is not joined loses a point for each plain rail, and two for each costly one, that they still need to join their cities and their marker. The server finds the cheapest way, unless the table has chosen to lay them by hand.")}
  </p>
  <p>
    ${o("When someone is down to 0, or the table's last round has been played, the most points win. Equal scores share a place.")}
  </p>
  <h2>${o("The published rules")}</h2>
  <p>${o("A table that plays by them has two more:")}</p>
  <ul>
    <li>${o("A round also ends when 84 rails are down.")}</li>
    <li>
      ${o("If the lowest score after round two is 4 or more, a barrier is set 3 below it, and the game ends when anyone falls that far.")}
    </li>
  </ul>
`;var Ja={play:(e,t)=>new lo(e,t),scene:an,rules:za,lesson:ja,deeds:Fa,milestone:Ua,turnInWords:qa,details(e,{game:t,state:n,secrets:s}){if(Jt(n)&&n.last_round)return co(et(e),t,n,rn(t,n.last_round));let r=t.seats.map(({seat:i})=>i===t.you?n.my_cities:[]),a=s?.title==="transamerica"?s.cities:n.cities??r;return oo(et(e),t,a)},figures:(e,{scores:t},n)=>l`<b>${t[n]}</b> <span class="unit">${$("point","points",t[n])}</span>`,resultColumns:(e,{scores:t})=>[{heading:o("Points"),cells:t}]};var Qt={transamerica:Ja,"first-journey":Ia};var ll=1100,mo=class extends ir{#t=-1;constructor(t,n,s,r){super(ml(t),[],r,new Map),this.positions=t.positions,this.lesson=n,this.guidance="";do this.#n();while(!this.game.result&&(this.step<s||!this.isMyTurn))}get step(){return this.positions.slice(0,this.#t).filter(({taught:t})=>t.length).length}get taught(){return this.positions[this.#t].taught}async sendTurn(t){let n=s=>JSON.stringify([this.lesson.targetsOf(s),s.map(r=>"tickets"in r?r:r.type)]);if(n(t)!==n(this.taught))return this.staged=void 0,V(o("That is allowed in a real game. For now, do as the guide says."));this.#n(),this.#e()}async#e(){for(;!this.isMyTurn&&!this.game.result;){if(await xt(ll),this.signal.aborted)return;this.#n()}}#n(){let{taught:t,events:n,secrets:s=null,...r}=this.positions[++this.#t],a=this.#t+1,i=this.positions[this.#t-1]?.taught.length?"player":"bot";for(let c of n)this.events.push({...c,seq:this.events.length+1,version:a,by:i});this.secrets=s,this.accept({...this.game,...r,version:a,last_event_seq:this.events.length,status:r.result?"finished":"running",legal_actions:t})}};function ml({options:e}){let t=[null,"easy"].map((s,r)=>({seat:r,bot_level:s,status:"playing",last_turn_seq:0}));return{title:e.title,options:e,seats:t,you:0,last_event_seq:0,annulled_reason:null}}async function Qa({params:{title:e},query:t,signal:n}){if(!Object.hasOwn(Qt,e))return St(404);let s=Qt[e],{lesson:r}=s,[a,i,c]=await Promise.all([G(),vn(`recordings/${e}.json`),b("GET /v1/titles/{title}/maps/{map}",{title:e,map:r.map}),Cn({title:e,key:r.map})]);if(!i)throw Es();let m=a.find(O=>O.key===e),u=yn(c,m),d=new mo(i,r,Number(t.get("step")),n),[p,f]=[s.play(d,u),new Pe(d,s,u)],y=t.has("step"),w=!1;function g(O){let E=(y?r.targetsOf(d.taught):[]).flatMap(N=>O.targets.find(L=>L.id===N)??[]).find(({chosen:N})=>!N);return{...O,targets:E?[E]:[],choose:N=>{w=!N&&!!E,N&&O.choose?.(N)},beacon:E&&A(E)}}function v(O,F){if(!d.isMyTurn)return o("Now it is the bot's turn. Watch the board.");if(w&&!O)return o("Tap inside the blue ring.");let[k,E]=r.steps[d.step];return O&&F?E??k:k}let _=()=>l`
    <h2>${o("Learn by playing")}</h2>
    <p class="guide">${r.welcome}</p>
    <div class="actions">
      ${x(Y("a lesson","Start"),()=>y=!0,{kind:"primary push"})}
    </div>
  `,R=()=>l`
    <section class="ending won">
      <h2 role="status">${M("trophy")}${o("You won")}</h2>
    </section>
    <p class="guide">${r.farewell}</p>
    ${p.dock()}
    <div class="actions closing">
      <a class="button" href="/rules/${e}">${o("Rules")}</a>
      ${x(o("Play a real game"),()=>Qe(m,"easy"),{kind:"primary push",disabled:d.isBusy})}
    </div>
  `;function I(){let{game:O,step:F}=d,k=g(p.scene(f.news)),E=!k.beacon;d.guidance=v(E,r.targetsOf(d.taught).length>0),y&&!n.aborted&&location.search!==`?step=${F}`&&history.replaceState(history.state,"",`?step=${F}`);let S=r.steps.length,N=l`<small class="progress"
      >${o("{number} of {total}",{number:Math.min(F+1,S),total:S})}</small
    >`;return l`
      <div class="table lesson ${E?"ready":""} ${O.result?"over":""}">
        ${Ee("/",o("Leave the lesson"),Gt(m),"",N)}
        ${Le(O,O.state,O.waiting_on,s)} ${f.view()} ${Me(k)}
        <section class="dock" aria-label=${o("Your move")}>
          ${O.result?R():y?p.dock():_()}
        </section>
        ${p.overlay?.()}
      </div>
    `}return{title:o("Learn {title}",{title:m.name}),fullScreen:!0,view:I}}var ul="normal",dl=20,[hl,pl,fl]=[3,2,3];async function uo(e){let t=async({key:n,bot_levels:s})=>{let r={stage:"past",title:n,limit:dl},a=B()?(await b("GET /v1/games",r)).items:[];return[n,gl(s,a)]};return Object.fromEntries(await Promise.all(e.map(t)))}function gl(e,t){let n=t.flatMap(d=>yl(e,d)??[]);if(!n.length)return{level:ul,why:""};let[{step:s}]=n,r=n.filter(d=>d.step===s).slice(0,hl),a=d=>r.filter(p=>p[d]).length,i=r[0].hasWon&&a("hasWon")>=pl,c=e[s+(i?1:a("hasLost")>=fl?-1:0)],m={bot:Ke(c??e[s]),last:Ke(e[s])};if(!c||c===e[s])return{level:e[s],why:o("Suggested: {bot}, as in your last game.",m)};let u=i?o("Suggested: {bot}, after your wins against {last}.",m):o("Suggested: {bot}, after some hard games against {last}.",m);return{level:c,why:u}}function yl(e,t){let{you:n,seats:s,result:r,annulled:a}=t;if(n===null||!r||a)return null;let i=s.filter(({seat:m})=>m!==n).map(({username:m,bot_level:u})=>m?-1:e.indexOf(u??""));if(i.includes(-1))return null;let c=Ve(t)[n];return{step:Math.max(...i),hasWon:c===1,hasLost:c>(s.length+1)/2}}async function ti({signal:e}){B()||ke();let[t,n,s]=await Promise.all([G(),B()?wl(e):null,$l()]);return n?.current.length||n?.past.items.length||n?.calls.length?{title:o("My games"),view:()=>[Xa(s),kl(t,n)]}:{title:Y("the home page, in a short tab","Play"),view:()=>[Xa(s),bl(t)]}}async function wl(e){await K.whenKnown(),K.whenAnyComes(jt,e);let[t,n,s,r]=await Promise.all([X("GET /v1/games",{stage:"current"}),He("GET /v1/games",{stage:"past",limit:5}),Lr(),G().then(uo)]),a=({seats:d,you:p})=>d[p??-1].deadline??"9",i=t.filter(_r);i.sort((d,p)=>a(d).localeCompare(a(p)));let c=t.filter(d=>Ln(d).needsMe),m=t.filter(({status:d})=>d==="running"),u=[...new Set([...i,...c,...m,...t])];return{myTurn:i,current:u,past:n,calls:s,suggested:r}}async function $l(){let e=B();return!e||e.guest||e.kid?[]:(await X("GET /v1/groups",{})).filter(({role:t})=>t==="leader")}var Xa=e=>e.length?l`<nav class="actions my-groups" aria-label=${o("My groups")}>
        ${e.map(({id:t,name:n})=>l`<a class="button small" href="/groups/${t}">${M("users")}<bdi>${n}</bdi></a>`)}
      </nav>`:h;function bl(e){let t=Ot("You need no account to play. Have one? <link>Sign in</link>.",{link:n=>l`<a href="/sign-in">${n}</a>`});return l`
    <header class="hero">
      <h1>${o("All aboard")}</h1>
      <p>
        ${o("Two railway games, against bots or friends. Play in one sitting, or a turn a day.")}
      </p>
    </header>
    ${Mt()?l`<section class="card">${ve()}</section>`:h} ${Yo(e,[])}
    ${B()||Mt()?h:l`<p class="centred faint">${t}</p>`}
  `}var kl=(e,{myTurn:t,current:n,past:s,calls:r,suggested:a})=>l`
  <header class="heading">
    <h1>${o("My games")}</h1>
    <a class="button ${t.length?"":"primary"}" href="/new"
      >${M("plus")}${o("New game")}</a
    >
  </header>
  ${t.length?vl(t):h} ${Pr(r)}
  ${Oe(n,e,o("You have no game on. Start one below."))}
  ${B()?.guest?l`<p class="note">
          <span>${o("You are a guest, so only this device can reach your games.")}</span>
          <a class="button small" href=${Tt("/sign-up")}>${o("Sign up to play anywhere")}</a>
        </p>`:h}
  ${s.items.length?l`<h2>${o("Past games")}</h2>
          ${Oe(s.items,e,"")}${Ue(s)}`:h}
  <h2>${o("Start a game")}</h2>
  ${Yo(e,[...n,...s.items],a)}
`,vl=e=>l`
  <a class="button primary first-turn" href="/games/${e[0].id}">
    <span class="lines">
      <b>${$("Take your turn","Take your turns",e.length)}</b>
      <span>${$("{count} game waits for you","{count} games wait for you",e.length)}</span>
    </span>
    ${M("chevron-right")}
  </a>
`;var _l=["check_in_opened","pairings_ready","tournament_invited"],ei={advanced:o("You went through to the next stage"),announced:o("A message from the organiser"),bye_given:o("You were given a round with no opponent"),deadline_changed:o("The round's deadline was moved"),eliminated:o("You were knocked out"),ladder_closed:o("This ladder was closed"),ladder_handed_over:o("This ladder was handed to you"),missed_check_in:o("You did not check in, and lost your place"),named_co_organiser:o("You were named a co-organiser"),place_given:o("You were given a place from the waiting list"),player_substituted:o("A substitute was brought in"),promoted:o("You moved up a division"),relegated:o("You moved down a division"),season_closed:o("A season has closed"),start_time_changed:o("The start was moved"),too_few_to_start:o("There were too few players to start"),tournament_cancelled:o("This tournament was cancelled"),tournament_finished:o("This tournament has finished"),tournament_handed_over:o("This tournament was handed to you"),tournament_won:o("You won"),withdrawn_as_absent:o("You missed your game, and were withdrawn")},ss=({type:e})=>_l.includes(e),ni=e=>[...new Set(e.flatMap(({type:t,text:n})=>n?[]:ei[t]??[]))];async function oi({type:e},t){if(!t||!To(t))return{competition:t};let n=xo(t)?e==="pairings_ready"&&!!await Tr(t):t.progress?.next_round_paired;return{competition:t,hasPairings:n}}async function si(e){let{ladder_id:t,tournament_id:n}=e,s=n?await b("GET /v1/tournaments/{tournament_id}",{tournament_id:n}):await b("GET /v1/ladders/{ladder_id}",{ladder_id:t??""});return oi(e,s)}async function ri(e){let t=e.filter(({game_id:a})=>!a),n=await Promise.all([t.some(a=>a.ladder_id)?X("GET /v1/ladders",{mine:!0}):[],t.some(a=>a.tournament_id)?X("GET /v1/tournaments",{mine:!0}):[]]),s=({ladder_id:a,tournament_id:i})=>n.flat().find(({id:c})=>c===(a??i)),r=await Promise.all(t.map(a=>oi(a,s(a))));return a=>r[t.indexOf(a)]??{}}function ho(e,t){let{competition:n}=t,s=Wt(e)??void 0,r=dt(e)===s?Tl(t):xl(t),a=!n&&e.type==="ladder_closed",i=n&&To(n)?dt(e):s;return{heading:r||Ol(e,n?.you),needsMe:!!r,page:a?void 0:i}}var xl=({hasPairings:e})=>e&&o("The next pairings are ready");function Tl({competition:e}){if(!e?.you)return"";let t=e.you.status==="invited";if(xo(e))return t&&o("You are invited to this ladder");if(t)return o("You are invited to this tournament");let{check_in_open:n,you:s}=e;return n&&cn(s)&&!s.checked_in&&o("Check in now, or lose your place")}var cn=e=>["active","paused","waiting"].includes(e?.status??"");function Ol({type:e},t){switch(e){case"ladder_invited":return cn(t)?o("You have joined this ladder"):o("An invitation is closed");case"tournament_invited":return cn(t)?o("You have joined this tournament"):o("An invitation is closed");case"ladder_removed":return cn(t)?o("You are back in this ladder"):o("You were removed from this ladder");case"tournament_removed":return cn(t)?o("You are back in this tournament"):o("You were removed from this tournament");case"membership_paused":return t?.status==="paused"?o("You are paused in this ladder"):o("Your pause has ended");case"check_in_opened":return t&&"checked_in"in t&&t.checked_in?o("You have checked in"):o("There is no need to check in now");case"pairings_ready":return o("No pairings are waiting now");default:return ei[e]??o("There is news")}}var ai=140,ci={cancel_declined:o("An offer to cancel was declined."),challenged:o("You were challenged to this game."),forfeited:o("A player forfeited on time."),message_sent:o("A message was sent in the chat."),paired:o("The ladder started this game."),plan_stopped:o("Your plan was stopped."),resigned:o("A player resigned."),round_scored:o("A round was scored."),take_back_declined:o("A take-back was declined."),timed_out:o("Your time ran out, so a bot took your turn."),rival_timed_out:o("A player's time ran out, so a bot took their turn."),turns_taken_back:o("A turn was taken back."),vacation_spent:o("A day of vacation saved you from a time-out.")},ln={content_removed:o("Something that you wrote has been removed"),muted:o("You have been muted"),reinstated:o("Your account is no longer suspended"),renamed:o("Your username has been changed"),report_dismissed:o("A moderator has read your report, and taken no action"),report_made:o("A report waits for a moderator"),report_upheld:o("A moderator has acted on your report"),suspended:o("Your account was suspended"),unmuted:o("You can write again"),warned:o("You have been warned")};function rs({type:e,text:t}){return!t||e in ln?t??"":e==="announced"?o("The organiser writes: {text}",{text:t}):Vt(e,t)}function li(e,t){let n=new Set(e.map(({type:i})=>i));n.has("player_forfeited")&&n.delete("forfeited");let s=t.seats[t.you??-1],r=t.status==="running"&&s?.status==="playing",a=$("One more time-out will forfeit the game.","{count} more time-outs will forfeit the game.",t.time_outs_to_forfeit-(s?.time_outs??0));return[...n].flatMap(i=>[ci[i],i==="timed_out"&&r&&a]).filter(Boolean).join(" ")}var ii={...ln,challenged:o("You have been challenged."),deadline_near:o("Your time is running out."),group_invited:o("You are invited to a group."),invited:o("You are invited to a game."),ladder_invited:o("You are invited to a ladder."),paired:o("A ladder game has started."),take_back_asked:o("A player asks to take back their turn."),timed_out:ci.timed_out,vacation_ended:o("Your vacation has ended, and a game waits for you.")};async function mi(e){let t=e.tournament_name??e.ladder_name;if(ii[e.type]||!t)return ii[e.type];let n=e.text?Al(rs(e)):await Sl(e);return n&&o("{name}: {news}",{name:t,news:n})}async function Sl(e){if(e.type==="round_started")return o("Your next game has started.");if(e.game_id||!(e.tournament_id||ss(e)))return"";let{heading:t,needsMe:n}=ho(e,await si(e));return n||!ss(e)?t:""}function Al(e){let t=[...e];return t.length>ai?`${t.slice(0,ai).join("")}…`:e}var Il=40,Ml=5,ui=100,di=0;async function hi({signal:e,isReload:t}){if(!B())return St(401);await K.whenKnown(),K.whenAnyComes(jt,e);let[n,s]=await Promise.all([b("GET /v1/me/overview",{}),G()]),r=Number(n.last_notification_id);t||(di=r-n.unread_notifications);let a=String(Math.max(0,r-ge)),{items:i}=await b("GET /v1/me/notifications",{after:a,limit:ge}),c=El(i),[m,u]=await Promise.all([Ll(c),ri(c.map(({latest:p})=>p))]);!e.aborted&&i.some(({read:p})=>!p)&&K.markRead(c[0].latest.id);function d(p){let f=m.get(p.game_id??""),y=p.ladder_name??p.tournament_name;if(f){let{text:w,needsMe:g}=Ln(f);return{heading:w,subject:Pl(f,s,y),page:dt(p),needsMe:g}}if(p.game_id&&y)return{heading:o("You no longer have this seat"),subject:y,page:Wt(p)??void 0};if(p.game_id)return{heading:o("You gave up your seat"),subject:o("A private table")};if(p.type in ln){let w=dt(p)===location.pathname?void 0:dt(p);return{heading:ln[p.type],subject:o("Moderation"),page:w}}return p.type==="group_invited"?{heading:o("You were invited to a group"),subject:o("Groups"),page:"/groups"}:p.type==="server_restored"?{heading:o("The server was restored"),subject:o("Recent turns may be lost")}:{...ho(p,u(p)),subject:y??""}}return{title:o("Inbox"),view:()=>l`
      <header class="heading">
        <h1>${o("Inbox")}</h1>
        <a class="button" href="/settings/notifications">${o("Notifications")}</a>
      </header>
      ${vt(c,p=>Cl(p,d(p.latest),m.get(p.latest.game_id??"")),o("Nothing yet. Turns, invitations and results will show here."))}
    `}}function El(e){let t=new Map;for(let n of e.toReversed()){let s=dt(n)==="/inbox"?n.type:dt(n),r=t.get(s)??{id:s,latest:n,fresh:[]};Number(n.id)>di&&r.fresh.unshift(n),t.set(s,r)}return[...t.values()].filter(({fresh:n},s)=>n.length||s<Il)}async function Ll(e){let t=e.flatMap(({latest:r})=>r.game_id??[]),n=[];for(;t.length;){let r=t.splice(0,ui).join();n.push(b("GET /v1/games",{ids:r,limit:ui}))}let s=(await Promise.all(n)).flatMap(({items:r})=>r);return new Map(s.map(r=>[r.id,r]))}function Pl(e,t,n){let[s,r]=[be(t,e.title),or(e)];return n?o("{title} with {names}, in {competition}",{title:s,names:r,competition:n}):r?o("{title} with {names}",{title:s,names:r}):s}function Cl({latest:e,fresh:t},{heading:n,subject:s,page:r,needsMe:a},i){let c=t.length?t:[e],m=[...i?[li(c,i)]:ni(c).filter(d=>d!==n),...c.map(rs).filter(Boolean).slice(-Ml)],u=l`
    <span class="lines">
      <b class=${a?"call":h}>${n}</b>
      <small>${s}</small>
      ${m.filter(Boolean).map(d=>l`<small class="told said" .textContent=${d}></small>`)}
    </span>
    <span class="lines end">
      ${t.length?l`<span class="pill bright">${o("New")}</span>`:h}
      <small>${As(e.at)}</small>
    </span>
  `;return r?l`<a class="row" href=${r}>${u}</a>`:l`<div class="row">${u}</div>`}async function pi({query:e}){let[t]=await Promise.all([G(),ke()]),n=await uo(t),s=new lr(t,e.get("title")),r=e.get("invite"),a=[{choice:r?"invite":"open"}],i=()=>n[s.title.key],c=()=>a.slice(0,s.title.max_players-1),m=({choice:f})=>["open","invite",...s.title.bot_levels].includes(f)?f:i().level;function u(f,y){let w=y+1,g=[lt("open",$t()?o("Anyone in my groups"):o("Anyone with the link")),lt("invite",o("A player by name")),...s.title.bot_levels.map(R=>lt(R,Ke(R)))],v=R=>{f.choice=R,P()},_=()=>a=c().filter(R=>R!==f);return l`
      <div class="seat-fields">
        ${ct(w)}
        <div class="stack">
          ${q(s.title.key,$e(o("Player {number}",{number:w+1}),`seats.${w}.kind`,g,{value:m(f),onChange:v}))}
          ${f.choice==="invite"?bn(o("Their username"),`seats.${w}.username`,{value:y?null:r}):h}
        </div>
        ${c().length>=s.title.min_players?Z("x",o("Remove player {number}",{number:w+1}),_):h}
      </div>
    `}async function d(f){let y=c().map(m).map((v,_)=>v==="invite"?{kind:v,username:f.text(`seats.${_+1}.username`)}:v==="open"?{kind:v}:{kind:"bot",level:v}),w={title:s.title.key,seats:[{kind:"me"},...y],options:mr(s.title,f),clock:dr(f),visibility:f.isOn("public")?"public":"private",chat:f.isOn("chat")};await Et();let g=await b("POST /v1/games",{},w);await ot(`/games/${g.id}`)}let p=()=>l`
    ${s.titleField()}
    <fieldset>
      <legend>${o("Your rivals")}</legend>
      ${yt(c(),f=>f,u)}
      ${i().why?l`<small>${i().why}</small>`:h}
      ${c().length<s.title.max_players-1?x(o("Add a player"),()=>a=[...c(),{choice:i().level}],{kind:"quiet",icon:"plus"}):h}
    </fieldset>
    ${s.optionFields("presets")} ${ur()} ${Nl(e.has("public"))}
    ${Ht(o("Allow chat"),"chat",{on:!0})}
  `;return{title:o("New game"),view:()=>l`
      <div class="narrow stack">
        <h1>${o("New game")}</h1>
        ${Mt()?l`<div class="card">${ve()}</div>`:ht(p(),o("Create game"),d,{kind:"card long"})}
      </div>
    `}}function Nl(e){if($t()){let n=o("They will find it under Tables. Nobody else can see your games.");return Ht(o("Show it to my groups"),"public",{on:!0,hint:n})}let t=o("List it under Tables, where anyone can watch it or take a free seat. Left off, only those you invite or send the link to can join, and nobody can watch.");return Ht(o("Public"),"public",{on:e,hint:t})}async function fi({params:e}){let[t,n,s]=await Promise.all([b("GET /v1/players/{username}",{username:e.username}),G(),B()?X("GET /v1/me/blocks",{}):[]]),{username:r,account_id:a,away_until:i}=t,c={date:it(t.created_at)},u=s.some(g=>g.account_id===a)?bt(o("Unblock"),()=>b("DELETE /v1/me/blocks/{username}",{username:r})):bt(o("Block"),()=>b("PUT /v1/me/blocks/{username}",{username:r})),d=l`<div class="actions">
    <a class="button primary" href="/new?${new URLSearchParams({invite:r})}"
      >${o("Invite")}</a
    >
    ${B()?u:h} ${On(t)}
  </div>`,p=({title:g,games:v,wins:_})=>l`
    <div class="row">
      ${_e(g,"thumbnail")}
      ${Ut(be(n,g),$("Won {wins} of {count} game","Won {wins} of {count} games",v,{wins:_}))}
    </div>
  `,f=g=>l`
    <a class="row" href=${Ts(g.ladder_id,r)}>
      ${Ut(g.ladder_name,$("{count} game","{count} games",g.games))}<b
        >${xr(g)}</b
      >
    </a>
  `,y=g=>{let v=[g.season&&o("Season {number}",{number:g.season}),be(n,g.title),$("{count} player","{count} players",g.players),it(g.at)];return l`
      <a
        class="row"
        href="/tournaments/${g.tournament_id}${g.season?`?stage=${g.season}`:""}"
      >
        ${M("trophy")}
        ${Ut(l`<bdi>${g.tournament_name}</bdi>`,v.filter(Boolean).join(" · "))}
      </a>
    `},w=g=>l`
    <a class="row" href="/games/${g.game_id}">
      ${Ut(be(n,g.title),it(g.created_at))}
      <span>${o("{place} of {players}",{place:fn(g.rank),players:g.seats})}</span>
    </a>
  `;return{title:r,view:()=>l`
      <header class="heading wrapping">
        <div>
          <h1><bdi>${r}</bdi></h1>
          <p class="faint">
            ${t.bot_account?o("A program, playing since {date}.",c):o("Playing since {date}.",c)}
            ${i?o("On vacation until {date}.",{date:it(i)}):""}
          </p>
        </div>
        ${a===B()?.id?h:d}
      </header>
      ${vt(t.records,p,o("No finished games yet."))}
      ${t.tournament_wins.length?l`<h2>${o("Tournaments won")}</h2>
              ${vt(t.tournament_wins,y,"")}`:h}
      ${t.ratings.length?l`<h2>${o("Ladders")}</h2>
              ${vt(t.ratings,f,"")}`:h}
      ${t.recent_games.length?l`<h2>${o("Recent games")}</h2>
              ${vt(t.recent_games,w,"")}`:h}
    `}}var gi=e=>l`<b>${e}</b>`;async function yi({params:e}){let t=(await G()).find(({key:n})=>n===e.title);return!t||!(t.key in Qt)?St(404):{title:o("How to play {title}",{title:t.name}),view:()=>l`
      <article class="card prose narrow">
        ${_e(t.key,"banner")}
        <h1>${t.name}</h1>
        <div class="actions">
          <a class="button primary" href="/learn/${t.key}">${o("Learn to play")}</a>
          ${x(o("Play a bot"),()=>Qe(t))}
        </div>
        ${Qt[t.key].rules()}
        <h2>${o("Taking a turn")}</h2>
        <p>
          ${o("Drag the board to move it, and pinch or scroll to zoom. With a keyboard, Tab to the board, move with the arrow keys or with N and P, choose with Enter, and zoom with + and −.")}
        </p>
        <p>
          ${Ot("<b>Hint</b> shows what the coach would play, outside ladders. <b>Plan</b> lines up your next turns, which are then played for you while you are away.",{b:gi})}
        </p>
        <p>
          ${Ot("<b>Take back</b> undoes your last turn, unless it showed something hidden. Bots allow it at once, and people are asked.",{b:gi})}
        </p>
        <p>
          ${o("Your clock runs only on your turn. If it runs out, a bot plays that turn, and the third time you forfeit. In a ladder the first time forfeits. A slow game spends your vacation first.")}
        </p>
      </article>
    `}}var Rl=[lt("anyone",o("Anyone")),lt("groups",o("Only people in my groups")),lt("nobody",o("Nobody"))];async function wi(){let e=await b("GET /v1/me/privacy",{}),t=At(async s=>{let r=s.text("invitations"),a=s.isOn("chat"),i={...r!==e.invitations&&{invitations:r},...a!==e.chat&&{chat:a}};await b("PATCH /v1/me/privacy",{},i),V(o("Saved."))}),n=[$e(o("Who may invite me"),"invitations",Rl.slice($t()?1:0),{value:e.invitations,hint:o("To a game, a rematch, a ladder or a tournament. You can still join by yourself.")}),Ht(o("Chat at tables"),"chat",{on:e.chat,hint:o("With this off, you send no messages and see none.")})];return()=>l`
    <section class="card">
      <h2>${o("Invitations and chat")}</h2>
      ${ht(n,o("Save"),t)}
    </section>
  `}var $i=({guardian_group_name:e})=>l`
  <section class="card" aria-label=${o("Kid mode")}>
    <h2>${o("Kid mode is on")}</h2>
    <p>
      ${o("You play with bots and with the people in your groups, and you chat in set phrases. Strangers cannot see your profile or your games.")}
    </p>
    <p class="faint">
      ${e?o("Only a leader of {group}, or whoever runs this site, can turn it off.",{group:e}):o("Only whoever runs this site can turn it off.")}
    </p>
  </section>
`;var Bl=[lt("auto",o("As the device has it")),lt("light",o("Light")),lt("dark",o("Dark"))];async function bi(){let[e,t,{mail:n},{items:s},r]=await Promise.all([fe(),X("GET /v1/me/blocks",{}),gn(),b("GET /v1/me/revocations",{}),wn()]),a=e.kid?await b("GET /v1/me/privacy",{}):null,i=({username:c,created_at:m})=>l`
    <div class="row">
      ${Ut(c,o("Since {date}",{date:it(m)}))}
      ${bt(o("Unblock"),()=>b("DELETE /v1/me/blocks/{username}",{username:c}),{kind:"small",label:o("Unblock {name}",{name:c})})}
    </div>
  `;return()=>l`
    <section class="card">
      <h2><bdi>${e.username}</bdi></h2>
      ${e.guest?l`<p>${o("You are a guest. Sign up or sign in, and your games come with you to any device.")}</p>`:h}
      <div class="actions">
        ${e.guest?l`<a class="button primary" href=${Tt("/sign-up")}>${o("Sign up")}</a>
                <a class="button" href="/sign-in">${o("Sign in")}</a>`:x(o("Sign out"),()=>Cs().then(()=>ot("/")))}
        <a class="button quiet" href=${hn(e.username)}>${o("My profile")}</a>
      </div>
      ${Xs()}
      ${$e(o("Colours"),"theme",Bl,{value:Eo(),onChange:Rr})}
    </section>
    ${a?$i(a):h} ${e.guest||e.kid?h:br(r)}
    ${e.guest||e.kid?h:Yl(e,n)}
    ${e.guest?h:Wl(e,s[0])}
    <section class="card">
      <h2>${o("Blocked players")}</h2>
      ${vt(t,i,o("Nobody. A player's profile has the button, which hides their chat and invitations."))}
    </section>
    ${Dl(e,!a?.guardian_group_name)}
  `}function Yl({email:e,email_verified:t,pending_email:n},s){let r=n??(t?null:e)??"",a=At(async d=>{await b("PUT /v1/me/email",{},{email:d.text("email")||null,password:d.exact("password")}),d.clear(),V(o("Saved."))}),i=async()=>{await b("POST /v1/me/email/resend",{}),V(s==="sent"?o("A new link is on its way."):o("The host has a new link for you."))},[c,m]=s==="sent"?[o("Open the link that was sent to {address}.",{address:r}),o("Send it again")]:[o("Ask the host for the link that confirms {address}.",{address:r}),o("Make a new link")],u=[bn(o("Email address"),"email",{type:"email",value:n??e,optional:!0,autocomplete:"email"}),qe("current",o("Your password"))];return l`
    <section class="card">
      <h2>${o("Email")}</h2>
      ${s==="sent"?h:l`<p class="faint">${o("This server sends no mail. If you forget your password, ask its host.")}</p>`}
      ${r&&s!=="none"?l`<p class="note">
              <span>${c}</span>
              ${x(m,i,{kind:"small"})}
            </p>`:h}
      ${ht(u,o("Save address"),a,{button:""})}
    </section>
  `}function Wl({username:e},t){let n=At(async r=>{await b("PUT /v1/me/password",{},{password:r.exact("password"),new_password:r.exact("new_password")}),r.clear(),V(o("Your password is changed, and your other devices are signed out."))}),s=[l`<input hidden autocomplete="username" value=${e} />`,qe("current",o("Current password")),qe("new",o("New password"),"new_password")];return l`<section class="card">
    <h2>${o("Password")}</h2>
    <p class="faint">
      ${o("Changing it signs out your other devices, and removes the tokens and webhooks that they made.")}
    </p>
    ${ht(s,o("Change password"),n,{button:""})}
    ${t?jl(t):h}
  </section>`}function jl({at:e,devices:t,personal_tokens:n,apps:s=[],webhooks:r,email_addresses:a,second_factor:i}){let c={[o("Devices signed out")]:t,[o("Personal tokens revoked")]:n,[o("Apps disconnected")]:s,[o("Webhooks removed")]:r,[o("Email addresses dropped")]:a,[o("Switched off")]:i?[o("Second factor")]:[]},m=Object.entries(c).filter(([,d])=>d.length),u=([d,p])=>l`<div class="row">${Ut(d,U(p))}</div>`;return l`<h3>${o("Last changed on {date}",{date:it(e)})}</h3>
    ${vt(m,u,o("There was nothing to revoke."))}`}function Dl({guest:e},t){let n={title:o("Delete your account?"),text:o("You resign your running games, and your name and messages go. Hand over any ladder or tournament that you organise first. This cannot be undone."),yes:o("Delete for good"),fields:e?void 0:qe("current")},s=async r=>{await Ns(r.exact("password")||null),await ot("/")};return l`
    <section class="card">
      <h2>${o("Your data")}</h2>
      <div class="actions">
        ${x(o("Download it all"),()=>zs(Ps("GET /v1/me/export",{}),"trunkline.json"),{icon:"download"})}
        ${t?x(o("Delete account"),()=>kt(n,s)):h}
      </div>
    </section>
  `}async function vi(e){let[{mail:t,types:n},s,r]=await Promise.all([gn(),Ir(null),fe()]);Dt(e);let a=s.find(({id:y})=>y===Gs()),i=s.find(({kind:y})=>y==="email"),c=t!=="sent",m={enable:Fs,on:o("Turn on push"),off:o("Turn off push")},u={enable:()=>i?is(i,{active:!0}):b("POST /v1/me/channels",{},{kind:"email"}),on:o("Turn on email"),off:o("Turn off email"),isOnlyKept:c},d=y=>l`<a href="/settings/account">${y}</a>`,p=()=>l`
    <section class="card" aria-label=${o("By email")}>
      <h2>${o("By email")}</h2>
      ${c?l`<p class="note">${o("This server sends no mail. It only keeps it for its host, so none will reach your mailbox.")}</p>`:h}
      ${r.email_verified?ki(i,n,u):l`<p class="faint">
              ${Ot("First add and confirm an address, under <link>Account</link>.",{link:d})}
            </p>`}
    </section>
  `,f=()=>l`
    <section class="card" aria-label=${o("To a webhook")}>
      <h2>${o("To a webhook")}</h2>
      <p class="faint">${o("For Discord, Slack or a program of your own.")}</p>
      ${Er(s)}
    </section>
  `;return()=>l`
    <section class="card" aria-label=${o("On this device")}>
      <h2>${o("On this device")}</h2>
      ${Hs()?ki(a,n,m):l`<p class="faint">
              ${o("This browser cannot get push messages from this site. They need https, and on an iPhone, Trunkline added to the home screen.")}
            </p>`}
    </section>
    ${t==="none"||r.kid&&!r.email_verified?h:p()}
    ${r.kid?h:f()}
  `}var is=({id:e},t)=>b("PATCH /v1/me/channels/{channel_id}",{channel_id:e},t),as=({types:e},t)=>e?.includes(t)??!0;function ki(e,t,{enable:n,on:s,off:r,isOnlyKept:a}){if(!e?.active)return l`
      ${a?h:l`<p class="faint">${o("Hear when it is your turn, even with Trunkline closed.")}</p>`}
      ${e?.last_error?l`<p>${So(e)}</p>`:h}
      <div class="actions">${bt(s,n,{kind:"primary"})}</div>
    `;let i=At(async m=>{await Hl(e,t,m.all("types")),V(o("Saved."))}),c=Object.entries(t).map(([m,u])=>Ht(u,"types",{value:m,on:as(e,m)}));return l`
    <p>${o("It is on.")} ${So(e,a)}</p>
    <div class="actions">
      ${bt(r,()=>is(e,{active:!1}))} ${Mr(e)}
    </div>
    <details>
      <summary>${o("Choose what to hear of")}</summary>
      ${ht(c,o("Save"),i,{kind:"tight"})}
    </details>
  `}async function Hl(e,t,n){let s=(await X("GET /v1/me/channels",{})).find(({id:i})=>i===e.id)??e,r=Object.keys(t),a=r.filter(i=>n.includes(i)===as(e,i)?as(s,i):n.includes(i));await is(e,{types:a.length<r.length?a:null})}var _i=bo;async function xi(e){let t=await b("GET /v1/me/vacation",{}),{away_until:n,bank_seconds:s,max_seconds:r,refill_seconds_per_day:a}=t;Dt(e);let i={left:vo(s),most:vo(r)},c=n?o("Away until {when}",{when:Is(n)}):o("Going away?");return()=>l`
    <section class="card">
      <h2>${c}</h2>
      <p>
        ${o("A vacation stops your clock in games where it holds a day or more, and rated ladders give you no new games. You can still take turns.")}
      </p>
      <label class="waiting">
        ${n?o("After this one you have {left} left, of at most {most}.",i):o("You have {left} left, of at most {most}.",i)}
        ${$("You earn a day for every day that you are not away.","You earn a day for every {count} that you are not away.",Math.round(ko/a))}
        <progress value=${s/r}></progress>
      </label>
      ${Gl(t)}
    </section>
  `}function Gl({away_until:e,bank_seconds:t}){if(e){let r=()=>b("DELETE /v1/me/vacation",{});return l`<div class="actions">
      ${bt(o("I am back"),r,{kind:"primary"})}
    </div>`}if(t<_i)return l`<p class="note">
      ${o("The shortest vacation is an hour, so you must earn more first.")}
    </p>`;let n=At(r=>b("PUT /v1/me/vacation",{},{seconds:r.seconds("seconds"),only_if_present:!0})),s=Qs(o("Time away"),"seconds",{units:[ko,bo],min:_i,max:t,optional:!0,hint:o("Leave it empty to use all that you have. Coming back early returns the rest.")});return ht(s,o("Start vacation"),n)}var Fl=[["account",o("Account"),bi],["notifications",o("Notifications"),vi],["privacy",o("Privacy"),wi],["safety",o("Safety"),async()=>(await Ao()).safetySection()],["vacation",o("Vacation"),xi],["apps",o("Apps"),async()=>(await Ao()).appsSection()],["tokens",o("Tokens"),hr]],Ti=()=>Fl.filter(([e])=>e!=="tokens"||!$t());async function cs({params:{section:e="account"},signal:t}){let[,n,s]=Ti().find(([i])=>i===e)??[];if(!n||!s)return St(404);if(!B())return St(401);let r=await s(t),a=Ti().map(([i,c])=>l`<a href="/settings/${i}" aria-current=${i===e?"page":h}
        >${c}</a
      >`);return{title:n,view:()=>l`
      <div class="narrow stack">
        <h1>${o("Settings")}</h1>
        <nav class="tabs" aria-label=${o("Settings")}>
          ${a}<a href="/groups">${o("Groups")}</a>
        </nav>
        ${r()}
      </div>
    `}}async function Oi({signal:e}){let[t,n,s]=await Promise.all([G(),He("GET /v1/games",{status:"open",limit:50}),He("GET /v1/games",{visibility:"public",status:"running",limit:10})]);Dt(e);let r=$t()?o("Nobody in your groups is waiting. Open a table, and they can join it."):o("Nobody is waiting. Open a table, and others can join it."),a=()=>l`
    <h2>${o("Games to watch")}</h2>
    ${Oe(s.items,t,o("No public game is being played now."))} ${Ue(s)}
  `;return{title:o("Tables"),view:()=>l`
      <header class="heading">
        <h1>${o("Tables")}</h1>
        <a class="button primary" href="/new?public">${M("plus")}${o("Open a table")}</a>
      </header>
      ${Oe(n.items.filter(Ul),t,r)} ${Ue(n)}
      ${$t()?h:a()}
    `}}var Ul=e=>ze(e)>0&&(e.visibility==="public"||e.you===null&&!Ft(e));var ql=100,Si=({story:e,lines:t})=>l`
  <div class="feed" role="group" aria-label=${o("The latest moves")} tabindex="0">
    <ol class="log">
      ${e.slice(-ql).map(n=>{let{seat:s,text:r,isUndone:a}=n;return l`<li
          class="${s===null?"milestone":""} ${t.includes(n)?"new":""}"
        >
          ${s===null?h:ct(s)}
          ${a?l`<s>${r}</s> <small>${o("taken back")}</small>`:l`<span>${r}</span>`}
        </li>`})}
    </ol>
  </div>
`;var mn=(e,t,n)=>l`<a class="button" href=${e}>${M(t)}${n}</a>`;function Ai(e,t,n){let{game:s}=e;return l`
    <div class="menu">
      <div class="actions">
        ${mn(`/rules/${t.key}`,"book-open",o("Rules"))}
        ${mn(`/learn/${t.key}`,"lightbulb",o("Learn to play"))}
        ${mn(`/games/${s.id}/replay`,"history",o("Replay"))}
        ${s.ladder_id?mn(`/ladders/${s.ladder_id}`,"trophy",o("Ladder")):h}
        ${s.tournament_id?mn(`/tournaments/${s.tournament_id}`,"trophy",o("Tournament")):h}
        ${s.visibility==="public"?kr(`/games/${s.id}`,t.name):h}
        ${e.isPlaying?[ca(e,n),Zl(e,n)]:h}
      </div>
      <ul class="plain">
        ${s.seats.map(r=>{let a=st(s,r.seat),i=r.time_outs?$("{count} time-out","{count} time-outs",r.time_outs):"";return l`<li>
            ${r.username?l`<a href=${hn(r.username)}>${a}</a>`:a}
            <small>${ee(r)??i}</small>
            ${r.bot_level?h:On(r,s.id)}
          </li>`})}
      </ul>
      ${ls(s,t)}
    </div>
  `}var ls=(e,t)=>cr([[o("Clock"),Ms(e.clock)],[o("If it runs out"),Vl(e.time_outs_to_forfeit)],[o("Take-backs"),e.allows_take_backs?o("Allowed, unless something hidden has been seen since"):o("Not allowed")],[o("Who can watch"),Kl(e)],...er(t,e.options),...e.seeded?[[o("Deal"),o("May be known: chosen, or restored from a backup")]]:[]]);function Kl({sealed:e,visibility:t,creator_id:n}){return e?o("Only the players, until the round ends"):t==="public"?o("Anyone"):n?o("Only the players"):o("Only members and organisers")}var Vl=e=>$("You forfeit","A bot plays that turn. After {count} times you forfeit",e);function Zl(e,t){let n={title:o("Resign this game?"),text:e.game.seats.length>2?o("You will rank below everyone who stays. If others play on, a bot takes your seat."):o("The game ends, and you lose it."),yes:o("Resign")},s=async()=>{e.accept(await b("POST /v1/games/{game_id}/resign",e.where)),t()};return x(o("Resign"),()=>kt(n,s),{icon:"flag"})}var ms=({tournament_id:e,cancel_reason:t})=>!!e||t==="reseated";async function Ii(e){let t={},n=te(async()=>{let{game:r}=e;r.status==="running"||!ms(r)||!e.mySeat||(K.whenAnyComes(s,e.signal),t=await(r.tournament_id?zl(r.tournament_id,r):Jl(r)),P())}),s=()=>{Yt(n,e.signal).catch(()=>{})};return e.listeners.push(({type:r})=>{(r==="game_finished"||r==="game_cancelled")&&e.refresh().then(s)}),await n(),{view(){let{game:r}=e,{note:a,gameId:i}=t,c=r.cancel_reason==="reseated",m=l`<a class="button primary" href="/games/${i}"
        >${c?o("The new game"):o("Next game")}</a
      >`,u=l`<a class="button ${i?"":"primary"}" href=${Wt(r)}
        >${r.tournament_id?o("Tournament"):o("Ladder")}</a
      >`;return l`
        ${a?l`<p class="note" role="status">${a}</p>`:h}
        ${q(i,l`<div class="actions">${i?m:h}${u}</div>`)}
      `}}}async function zl(e,t){let{your_game_id:n,you:s,status:r}=await b("GET /v1/tournaments/{tournament_id}",{tournament_id:e});return n&&n!==t.id?{gameId:n}:r==="finished"?{note:o("The tournament has finished.")}:r!=="running"?{}:s?.status==="active"?{note:o("Any next game will show here.")}:{note:o("You are no longer in the tournament.")}}async function Jl(e){let t={ladder_id:e.ladder_id??"",mine:!0,status:"running"},n=({account_id:a})=>e.seats.some(i=>i.account_id===a),{items:s}=await b("GET /v1/games",t);return{gameId:s.find(a=>a.created_at>e.created_at&&a.seats.every(n))?.id}}var[Ql,Xl]=["(min-width: 900px) and (min-height: 600px)","Escape"],us=()=>matchMedia(Ql).matches,po=class{#t=null;constructor(t,n){this.usual=t,n.addEventListener("abort",()=>ye(this.close))}open(t){this.#t=t,us()||Ge(this.close),P()}isOpen(t){return this.#t===t}close=()=>{this.#t=null,ye(this.close),P()};tab(t){let n=this.#e===t,s=n?0:t.unread?.()??0,r=s?$("{panel}, {count} unread","{panel}, {count} unread",s,{panel:t.name}):t.name,a=()=>this.isOpen(t)?this.close():this.open(t);return l`<span class="tab">
      ${Z(t.icon,r,a,{pressed:n})}
      ${s?l`<span class="count" aria-hidden="true">${s}</span>`:h}
    </span>`}view(){let t=this.#e;if(!t)return h;let n=s=>s.key===Xl&&this.close();return l`
      <section class="panel" aria-label=${t.name} @keydown=${n}>
        <header>
          <h2>${t.name}</h2>
          ${Z("x",o("Close"),this.close)}
        </header>
        ${t.view()}
      </section>
    `}get hidesTheBoard(){return this.#t!==null&&!us()}get#e(){return this.#t??(us()?this.usual():null)}};async function Mi(e){let t=null,n=e.game.rematch_id,s=te(async()=>{!n||!e.mySeat||(K.whenAnyComes(r,e.signal),t=await b("GET /v1/games/{game_id}",{game_id:n}),P())}),r=()=>{Yt(s,e.signal).catch(()=>{})};e.listeners.push(u=>{u.type==="rematch_offered"&&(n=u.data.game_id,r())}),await s();let a=u=>()=>u().finally(s),i=u=>ot(`/games/${u.id}`),c=x(o("Rematch"),a(()=>b("POST /v1/games/{game_id}/rematch",e.where).then(i)),{kind:"primary"});function m(u){let d=l`<a class="button primary" href="/games/${u.id}"
      >${o("Go to the rematch")}</a
    >`,p=a(()=>En(u));if(u.status==="cancelled")return[o("The rematch is off. {reason}.",{reason:Sn(u)}),c];if(u.status==="finished")return[o("The rematch has been played."),d];if(u.status==="running")return[o("The rematch has started."),d];if(!Ft(u))return[o("The rematch waits for {names}.",{names:U(An(u))}),d,x(Ze(u)?o("Call it off"):o("Decline"),p)];let f=u.seats.find(w=>w.account_id===u.creator_id)?.username??"",y=a(()=>Mn(u).then(i));return[`${o("{name} offers a rematch.",{name:f})} ${In(u)}`,x(o("Accept"),y,{kind:"primary"}),x(o("Decline"),p)]}return{view(){if(!e.mySeat||e.game.status==="running"||n&&!t)return h;if(!e.game.allows_rematch)return h;let[u,...d]=t?m(t):["",c];return l`
        ${u?l`<p class="note" role="status">${u}</p>`:h}
        ${q(u,l`<div class="actions">${d}</div>`)}
      `}}}function Ei(e,t){let n=e.annulled?null:e.result,s=e.you!==null&&n&&Ve(e)[e.you]===1,r=e.result?o("The game counts for nothing."):o("The game has no result.");return l`
    <section class="ending ${s?"won":""}" aria-label=${o("Result")}>
      <h2 role="status">${s?M("trophy"):h}${Tn(e)}</h2>
      ${e.sealed?l`<p class="faint">${o("Other tables are still playing these deals. The hidden cards and the review open when the round ends.")}</p>`:h}
      ${n?tm(e,n,t):l`<p>${r} ${ar(e)}</p>`}
    </section>
  `}function tm(e,{reason:t},n){let{correction:s}=e,r=Ve(e),a=n.resultColumns(e,e.state),i=e.seats.toSorted((c,m)=>r[c.seat]-r[m.seat]);return l`
    <p class="faint">${rr(e,t)} ${n.resultNote?.(e,e.state)}</p>
    ${s?l`<p>${Vt("result_corrected",s.reason)}</p>`:h}
    <table>
      <thead>
        <tr>
          <th>${o("Place")}</th>
          <th>${o("Player")}</th>
          ${a.map(({heading:c})=>l`<th class="number">${c}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${i.map(c=>l`<tr>
              <td>${fn(r[c.seat])}</td>
              <th scope="row">${st(e,c.seat)} <small>${ee(c)}</small></th>
              ${a.map(({cells:m})=>l`<td class="number">${m[c.seat]}</td>`)}
            </tr>`)}
      </tbody>
    </table>
  `}async function fo(e){let t={title:e.title,key:e.options.map},[n,s]=await Promise.all([G(),Ds(e),Cn(t)]),[r,a]=[n.find(({key:i})=>i===e.title),Qt[e.title]];if(r&&a)return{title:r,client:a,map:yn(s,r)};throw new wt({status:400,detail:o("This game has no board here. Try reloading the page.")})}async function ds(e){if(B()?.guest??!0)return;let{last_notification_id:t}=await b("GET /v1/me/overview",{}),n=String(Math.max(0,Number(t)-ge)),{items:s}=await b("GET /v1/me/notifications",{after:n,limit:ge});return s.findLast(({type:r,game_id:a})=>r==="player_substituted"&&a===e)}var Li=({text:e})=>o("The organiser has given your seat to a substitute. Reason: {reason}",{reason:e??""}),Pi=(e,t="")=>l`<a class="button ${t}" href=${Wt(e)}
    >${e.tournament_id?o("Tournament"):o("Ladder")}</a
  >`,Ci=e=>l`
  <div class="note compact">
    <span role="alert">${Li(e)}</span>${Pi(e,"small")}
  </div>
`,Ni=e=>$n(o("You no longer have this seat"),`${o("Only its players can open this game until the round ends.")} ${Li(e)}`,Pi(e,"primary"));async function Ri({params:{code:e},signal:t}){let[n,s]=await Promise.all([b("GET /v1/join/{code}",{code:e}).catch(em),G(),ke()]);if(!n)return $n(o("This link is no longer open"),o("Its game has started, its table has closed, or it was not copied whole. If you took a seat, look among your games."),B()?h:l`<a class="button" href=${Tt("/sign-in")}
            >${o("Sign in, if it is for your group")}</a
          >`);let r=s.find(({key:c})=>c===n.title),a=()=>ot(`/games/${n.id}`,{replace:!0});(n.you!==null||Ft(n))&&!t.aborted&&a(),n.status==="open"&&Dt(t);let i=async()=>{await Et(),await b("POST /v1/join/{code}",{code:e}).catch(nm),await a()};return{title:o("An invitation"),view:()=>Yi(n,r,i)}}function em(e){if(e instanceof wt&&e.status===404)return null;throw e}async function nm(e){throw await jt(),e}function Bi({game:e,mySeat:t},n,s){if(e.status!=="open"||!t)return Yi(e,n,async()=>{await Et(),await Mn(e),await ot(location.pathname)});let r={date:it(e.expires_at??""),names:U(An(e))},a=ze(e)||Ft(e)?o("The game starts when every seat is taken. The table is open until {date}.",r):o("Waiting for {names} to accept. The table is open until {date}.",r),i=l`<section class="card talk">
    <h2>${o("Chat")}</h2>
    ${s.view()}
  </section>`;return me(e,n,a,om(e),i)}function Yi(e,t,n){let s=l`<a class="button" href="/new?title=${t.key}">${o("Start another")}</a>`;if(vr(e)){let i=o("This table closed before its game began. {reason}.",{reason:Sn(e)});return me(e,t,i,je(s))}if(e.status!=="open"){let i=e.status==="running"?o("Every seat was taken, and the game has started."):o("This table's game is over."),c=l`<a class="button primary" href="/games/${e.id}">${o("See the game")}</a>`;return me(e,t,i,je(c,s))}let r=l`<p class="faint">${In(e)}</p>`;if(Ft(e)){let i=x(o("Decline"),()=>Wi(e)),c=je(x(o("Accept"),n,{kind:"primary"}),i);return me(e,t,o("A seat is kept for you."),[r,c])}if(!ze(e))return me(e,t,o("Every seat is taken, or kept for someone."),je(s));if(Mt())return me(e,t,o("This table has room for you."),ve());let a=Ot("You will play as a guest. Or <link>sign in</link> first.",{link:i=>l`<a href=${Tt("/sign-in")}>${i}</a>`});return me(e,t,o("This table has room for you."),[r,je(x(o("Take a seat"),n,{kind:"primary"})),B()?h:l`<p class="faint">${a}</p>`])}var Wi=e=>En(e).then(()=>ot("/"));function om(e){let t=e.join_url&&`${location.origin}/join/${e.join_url.split("/").at(-1)}`,n=Ze(e)?{title:o("Call off this table?"),text:o("It closes for everyone, and its link and invitations stop working."),yes:o("Call off")}:{title:o("Leave this table?"),text:t?o("Someone else can then take your seat."):o("If everyone here was invited by name, the table closes for all of them."),yes:o("Leave")},s=()=>navigator.share({url:t??""}).catch(()=>{}),r=Ze(e)?o("Call off the table"):o("Leave");return l`
    ${t?l`<h2>${o("Invite with this link")}</h2>
            ${Zs(o("Invitation link"),t)}`:h}
    ${je(t&&"share"in navigator?x(o("Share"),s,{kind:"primary"}):h,x(r,()=>kt(n,()=>Wi(e))))}
  `}var je=(...e)=>l`<div class="actions">${e}</div>`;function sm(e,{status:t}){return t==="declined"?o("Declined"):e.status!=="open"||t==="open"?"":t==="invited"?o("Invited"):o("Ready")}var me=(e,t,n,s,r)=>l`
  <div class="narrow stack">
    <header>
      <h1>${t.name}</h1>
      <p class="faint" role="status">${n}</p>
    </header>
    <section class="card">
      <ul class="plain spread" aria-label=${o("Seats")}>
        ${e.seats.map(a=>l`<li>${st(e,a.seat)}<small>${sm(e,a)}</small></li>`)}
      </ul>
      ${s}
    </section>
    ${r}
    <section class="card">
      <h2>${o("At this table")}</h2>
      ${ls(e,t)}
      <a href="/rules/${t.key}">${o("Read the rules")}</a>
      <a href="/learn/${t.key}">${o("New to it? Learn by playing")}</a>
    </section>
  </div>
`;var ji=(e,t)=>[rm(e),am(e),im(e),cm(e,t)],Di=({events:e})=>e.filter(t=>t.type==="organiser_ruled");function rm(e){if(!e.game.clocks_paused||e.game.status!=="running")return h;let t=Di(e).findLast(({data:n})=>n.ruling==="clocks_paused")?.data.reason;return l`<div class="note compact">
    <span role="status"
      >${o("The clocks are paused, but you can play on.")}
      ${t?o("Reason: {reason}",{reason:t}):""}</span
    >
  </div>`}function am(e){let{game:t,mySeat:n,drafts:s}=e,r=Di(e).at(-1);if(!r||!n)return h;let{ruling:a,reason:i}=r.data,c=a==="clocks_paused"||a==="result_corrected",m=t.status==="running"?n.last_turn_seq:0;return c||r.seq<=Math.max(m,s.get("ruling-seen")??0)?h:hs(Vt(a,i),()=>s.set("ruling-seen",r.seq),"")}var hs=(e,t,n="warning")=>l`
  <div class="note compact ${n}">
    <span role="alert">${e}</span>${Z("x",o("Dismiss"),t)}
  </div>
`;function im({game:e}){let t=Ws(e.id);return t?hs(t,()=>js(e.id)):h}function cm({game:e,isPlaying:t,drafts:n},{lines:s}){let r=s.filter(({seq:m,events:u})=>u[0].type==="timed_out"&&m>(n.get("time-out-seen")??0)),a=(r.find(m=>m.seat===e.you)??r.at(-1))?.seat??-1;if(!t||e.seats[a]?.status!=="playing")return h;let i=e.time_outs_to_forfeit-e.seats[a].time_outs,c=a===e.you?$("Your time ran out, so a bot played your turn. If it runs out once more, you forfeit.","Your time ran out, so a bot played your turn. If it runs out {count} more times, you forfeit.",i):$("{name} ran out of time, so a bot played for them. Once more, and they forfeit.","{name} ran out of time, so a bot played for them. {count} more times, and they forfeit.",i,{name:C(e,a)});return hs(c,()=>n.set("time-out-seen",r[r.length-1].seq))}async function Hi(e){try{return await lm(e)}catch(t){let s=t instanceof wt&&t.status===404&&await ds(e.params.id);if(!s)throw t;return Ni(s)}}async function lm({params:e,signal:t}){let[n]=await Promise.all([b("GET /v1/games/{game_id}",{game_id:e.id}),G()]),[{title:s,client:r,map:a},i]=await Promise.all([fo(n),Or.open(n,t)]),c=!i.mySeat&&i.events.some(({type:O})=>O==="seat_moved"),[m,u,d]=await Promise.all([Mi(i),Ii(i),c&&ds(n.id)]),p=r.play(i,a),[f,y]=[new Ar(i),new Pe(i,r,a)],w={name:o("Chat"),icon:"message-circle",view:()=>f.view(),unread:()=>f.unread},g={name:o("Moves"),icon:"history",view:()=>Si(y)},v={name:o("Game menu"),icon:"ellipsis-vertical",view:()=>Ai(i,s,_.close)},_=new po(()=>i.hasCompany&&i.game.chat!=="off"?w:g,t);i.listeners.push(({type:O})=>{["game_finished","game_cancelled"].includes(O)&&(_.isOpen(v)&&_.close(),_.hidesTheBoard&&V(o("The game is over.")))});let R=()=>l`
    ${Ei(i.game,r)} ${p.dock()}
    <div class="actions closing">
      ${ms(i.game)?u.view():m.view()}
      <a class="button" href="/games/${i.game.id}/replay"
        >${i.game.result&&!i.game.sealed?o("Review"):o("Replay")}</a
      >
    </div>
  `;function I(){let{game:O}=i,F=[i.hasCompany?_.tab(w):h,_.tab(g),_.tab(v)];return l`
      <div class="table ${O.status==="running"?"":"over"}">
        ${Ee(...mm(O),Gt(s),_n(s,O),[um(O),F])}
        <div class="banners">
          ${d?Ci(d):h} ${ia(i)}
          ${ji(i,y)}
        </div>
        ${_.view()} ${Le(O,O.state,O.waiting_on,r)}
        ${y.view(()=>_.open(g))} ${dn(()=>Me(p.scene(y.news)))}
        <section class="dock" aria-label=${o("Your move")}>
          ${O.status==="running"?p.dock():R()}
        </section>
        ${p.overlay?.()}
      </div>
    `}return{title:s.name,get fullScreen(){return i.game.state!==null},async tellsOf({type:O,game_id:F,tournament_id:k}){return O==="round_started"?i.game.status!=="running"&&i.mySeat!==null&&k===i.game.tournament_id:O!=="invited"?!1:(await i.refresh(),F===i.game.rematch_id)},view:()=>i.game.state?I():Bi(i,s,f)}}var mm=({tournament_id:e})=>e?[`/tournaments/${e}`,o("Back to the tournament")]:["/",o("My games")];function um(e){let t=Go(e);if(!t.length)return h;let n=$("{count} other game waits for you","{count} other games wait for you",t.length);return l`<span class="tab">
    <a
      class="button quiet square"
      href="/games/${t[0].id}"
      aria-label=${n}
      title=${n}
    >
      ${M("layers")}
    </a>
    <span class="count" aria-hidden="true">${t.length}</span>
  </span>`}var dm=12,go=class{constructor(t,n,s){this.game=t,this.players=n.filter(({chances:r})=>r.length>1),this.show=s,this.seat=this.players[0]?.seat}turnTo(t){this.players.some(n=>n.seat===t)&&(this.seat=t)}view(t){let n=this.players.find(({seat:d})=>d===this.seat);if(!n)return h;let{seat:s,chances:r}=n,a=r.findLastIndex(d=>d.version<=t),i=r[Math.max(0,a)],c=o("Turn {number}: {chance} to win",{number:i.version,chance:pe(i.win_chance)}),m=({target:d})=>this.show(r[+d.value].version),u=d=>this.#e(d,n);return l`<figure class="chance-graph seat-${s}">
      <figcaption>
        <span>${c}</span>
        ${this.players.map(d=>this.#t(d.seat))}
      </figcaption>
      <div class="scale" aria-hidden="true">
        ${[1,.5,0].map(d=>l`<span>${pn(d)}</span>`)}
      </div>
      <div class="plot" @pointerdown=${u} @pointermove=${u}>
        ${hm(n,Math.max(0,a))}
        <input
          type="range"
          aria-label=${o("Chance to win, turn by turn: {name}",{name:C(this.game,s)})}
          aria-valuetext=${c}
          max=${r.length-1}
          .value=${un(String(Math.max(0,a)))}
          @input=${m}
        />
      </div>
    </figure>`}#t(t){return x(ct(t),()=>this.turnTo(t),{kind:"quiet",label:o("Show the graph of: {name}",{name:C(this.game,t)}),pressed:t===this.seat})}#e({buttons:t,clientX:n,currentTarget:s,type:r},a){if(!t)return;let{left:i,width:c}=s.getBoundingClientRect(),m=a.chances.length-1,u=D((n-i)/c,0,1)*m,d=r==="pointerdown"?dm*m/c:0,[p]=Gi(a).filter(f=>Math.abs(f-u)<d).sort((f,y)=>Math.abs(f-u)-Math.abs(y-u));this.show(a.chances[p??Math.round(u)].version)}},Gi=({chances:e,costliest:t})=>t.map(n=>e.findIndex(({version:s})=>s===n.version));function hm(e,t){let n=e.chances.map(({win_chance:i},c)=>`${c},${(100*(1-i)).toFixed(1)}`),s=n.length-1,r=i=>i.map(c=>`M${n[c]}h0`).join(""),a={area:`M0,100L${n.join("L")}V100Z`,even:`M0,50H${s}`,cursor:`M${t},0V100`,trace:`M${n.join("L")}`,costly:r(Gi(e)),now:r([t])};return l`<svg viewBox="0 0 ${s} 100" preserveAspectRatio="none" aria-hidden="true">
    ${Object.entries(a).map(([i,c])=>T`<path class="graph-${i}" d=${c} />`)}
  </svg>`}var ps=(e,t,n,s,r)=>l`
  <p class=${e}>
    <b>${t}</b> <span>${n}</span>
    <small>${o("{chance} to win",{chance:pe(s)})}</small>
    ${r?l`<span class="why">${r.text}</span>`:h}
  </p>
`;var pm=700,fm=(e,t)=>D(Math.round(100*e)-Math.round(100*(e-t)),1,99)/100,yo=class{#t=null;graph=null;constructor(t,n,s,r){this.game=t,this.signal=n,this.show=s,this.inWords=r}get isAskedFor(){return this.#t!==null}turnAt(t){return this.#n.flatMap(({seat:n,costliest:s})=>s.map(r=>({...r,seat:n}))).find(n=>n.version===t)}verdict(t){let n=this.turnAt(t);if(!n)return h;let{seat:s,played:r,better:a,win_chance:i,cost:c,trust:m,reason:u,drawback:d}=n,p={high:o("Better"),medium:o("Probably better"),low:o("Perhaps better")}[m];return l`<div class="verdict" role="status">
      ${st(this.game,s)}
      ${ps("played",Y("the move that was made","Played"),this.inWords(r),i-c,d)}
      ${ps("better",p??o("Better"),this.inWords(a),i,u)}
    </div>`}view(t){let n=this.#t;if(this.game.status!=="finished")return h;if(this.game.sealed)return l`<small
        >${o("Other tables are still playing these deals. The hidden cards and the review open when the round ends.")}</small
      >`;if(!n){let s=async()=>{await this.ask();let r=this.#n.find(({costliest:a})=>a.length);r&&this.#e(r.seat,r.costliest[0].version)};return x(o("Review with the coach"),s,{icon:"lightbulb"})}return n.status!=="ready"?l`<label class="waiting">
        ${o("The coach is going over the game…")} <progress value=${n.progress}></progress>
        <small
          >${o("On a busy server this can take minutes. You can leave, and ask again later.")}</small
        >
      </label>`:l`<section class="review" aria-label=${o("The costliest turns")}>
      <small>${o("The turns that lost most of the chance to win:")}</small>
      ${this.#n.map(s=>this.#o(s,t))}
    </section>`}async ask(){let t={game_id:this.game.id};for(await Et(),this.#t=await b("POST /v1/games/{game_id}/review",t);this.#t.status==="pending";){P(),await xt(pm),this.signal.throwIfAborted();let n=()=>b("GET /v1/games/{game_id}/review",t);this.#t=await Yt(n,this.signal)}if(this.#t.status==="ready")return this.graph=new go(this.game,this.#n,this.show),P();throw this.#t=null,new wt({status:500,detail:o("The coach could not finish. Ask again.")})}#e(t,n){this.graph?.turnTo(t),this.show(n)}get#n(){let t=({seat:n})=>+(n===this.game.you);return(this.#t?.status==="ready"?this.#t.players:[]).toSorted((n,s)=>t(s)-t(n))}#o({seat:t,costliest:n},s){let r=n.map(({version:a,cost:i,win_chance:c})=>x(o("Turn {number}: −{loss}",{number:a,loss:pn(fm(c,i))}),()=>this.#e(t,a),{kind:"small",pressed:a===s}));return l`<div class="actions">
      ${st(this.game,t)}
      ${r.length?r:l`<small>${o("The coach found nothing to improve.")}</small>`}
    </div>`}};var gm=900,ym=400;async function Fi({params:e,query:t,signal:n}){let s={game_id:e.id},r=await b("GET /v1/games/{game_id}",s),a=D(Math.trunc(Number(t.get("turn")))||1,1,r.version),i=L=>b("GET /v1/games/{game_id}/versions/{version}",{...s,version:L}),[{title:c,client:m,map:u},d,p]=await Promise.all([fo(r),X("GET /v1/games/{game_id}/events",s,1e3),i(a)]),f=new Map([[a,p]]),y=Wn(r,d,m,u),[w,g]=[a,p],v=null,_=te(async()=>{let L=w;g=f.get(L)??await Yt(()=>i(L),n),f.set(L,g),P()}),R=te(async()=>{let L=`?turn=${w}${k.isAskedFor?"&review":""}`;n.aborted||history.replaceState(history.state,"",L),await xt(ym)});function I(L){return w=D(L,1,r.version),R(),P(),_().catch(_t=>n.aborted||Promise.reject(_t))}function O(L){v=null,I(L)}async function F(){let L=v={};for(w===r.version&&(w=0);v===L&&w<r.version&&!n.aborted;)await I(w+1),await xt(gm);v===L&&(v=null),P()}let k=new yo(r,n,O,L=>m.turnInWords(u,L));t.has("review")&&B()&&!r.sealed&&k.ask().catch(Sr);let E=()=>l`
    <div class="actions transport">
      ${Z("chevron-left",o("Previous turn"),()=>O(w-1),{repeats:!0})}
      ${v?Z("pause",Y("replay","Pause"),()=>O(w)):Z("play",Y("replay","Play"),()=>{F()})}
      ${Z("chevron-right",o("Next turn"),()=>O(w+1),{repeats:!0})}
      <input
        type="range"
        aria-label=${o("Turn")}
        min="1"
        max=${r.version}
        .value=${un(String(w))}
        @input=${({target:L})=>O(+L.value)}
      />
      <small>${o("{number} of {total}",{number:w,total:r.version})}</small>
    </div>
  `;function S(L){let _t=d.filter(z=>["resigned","forfeited"].includes(z.type)&&z.version>L),Q=r.seats.map(z=>_t.some(Xt=>Xt.seat===z.seat)?{...z,status:"playing"}:z);return{...r,seats:Q}}function N(){let{state:L,secrets:_t,version:Q,waiting_on:z}=g,Xt=k.turnAt(Q),ys=Xt?[]:y.filter(ue=>ue.events[0].version===Q),Zi=ys.flatMap(ue=>ue.events.map($o=>({event:$o,delay:0}))),ws={game:r,state:L,secrets:_t,news:Zi,verdict:Xt},zi=l`<p class="caption" aria-live=${v?"off":"polite"}>
      ${ys.map(({text:ue,isUndone:$o})=>$o?o("{turn} It was taken back later.",{turn:ue}):ue).join(" ")}
    </p>`;return l`
      <div class="table replay">
        ${Ee(`/games/${r.id}`,o("Back to the game"),Gt(c),_n(c,r),null)}
        ${Le(S(Q),L,z,m)}
        ${dn(()=>Me(m.scene(u,ws)))}
        <section class="dock" aria-label=${o("Replay")}>
          ${k.graph?.view(Q)} ${Xt?k.verdict(Q):zi}
          <div class="more">${k.view(Q)} ${m.details(u,ws)}</div>
          ${E()}
        </section>
      </div>
    `}return{title:o("Replay of {title}",{title:c.name}),fullScreen:!0,view:N}}var Ui={"/":ti,"/new":pi,"/tables":Oi,"/join/:code":Ri,"/games/:id":Hi,"/games/:id/replay":Fi,"/ladders":j("openLadders"),"/ladders/new":j("openNewLadder"),"/ladders/:id":j("openLadder"),"/ladders/:id/organise":j("openOrganising"),"/ladders/:id/members/:username":j("openMember"),"/tournaments":j("openTournaments"),"/tournaments/new":j("openNewTournament"),"/tournaments/:id":j("openTournament"),"/tournaments/:id/settings":j("openTournamentSettings"),"/tournaments/:id/organise":j("openTournamentOrganising"),"/invitation/:code":j("openInvitationLink"),"/groups":j("openGroups"),"/groups/:id":j("openGroup"),"/imports/:id":j("openImport"),"/players/:username":fi,"/inbox":hi,"/settings":cs,"/settings/:section":cs,"/admin":j("openAdmin"),"/admin/:section":j("openAdmin"),"/admin/:section/:item":j("openAdmin"),"/rules/:title":yi,"/learn/:title":Qa,"/oauth/authorize":j("openAuthorization"),"/device":j("openDeviceApproval"),"/sign-in":yr,"/sign-up":wr,"/about":j("openAbout"),"/about/:document":j("openAbout"),"/setup":j("openSetup"),"/setup/:step":j("openSetup"),"/forgot-password":$r};var wm=tr("icons/icon.svg"),wo={"/ladders":o("Ladders"),"/tournaments":o("Tournaments")},fs=!1;de(()=>fs=!1);function qi(){let{page:e,key:t,isLoading:n}=Fe(),s=K.gamesAwaitingMe().length,r=Oo(),a=e?o("{page} · {site}",{page:e.title,site:r}):r;return document.title=s?`(${s}) ${a}`:a,l`
    ${e&&!e.fullScreen?bm(s):h}
    <div class="loading" ?hidden=${!n}></div>
    <main class=${e?.fullScreen?"full-screen":"page"} tabindex="-1">
      ${e&&!e.fullScreen?pr():h}
      ${e&&location.pathname in wo?km():h}
      ${q(t,e?.view())} ${e&&!e.fullScreen?fr():h}
    </main>
    <div class="notices" role="status">
      ${Os()?l`<p class="toast">${M("wifi-off")} ${o("Reconnecting…")}</p>`:h}
      ${ks()&&!fs&&!e?.tellsOfSigningOut?$m():h}
      ${Bs()}
    </div>
  `}async function Ki(e){let t=dt(e),n=t!==location.pathname&&await mi(e);n&&(await Fe().page?.tellsOf?.(e)||V(n,t))}function $m(){let e=()=>{fs=!0,P()};return l`<p class="toast">
    <span>${o("You have been signed out.")}</span>
    <a href=${Tt("/sign-in")}>${o("Sign in")}</a>
    <button aria-label=${o("Dismiss the message")} @click=${e}>${M("x")}</button>
  </p>`}function bm(e){return l`
    <header class="masthead">
      <a class="brand" href="/"
        ><img src=${wm} alt="" width="32" height="32" /><bdi>${Oo()}</bdi></a
      >
      ${gr()}
      <nav aria-label=${o("Main")}>
        ${De("/","house",Y("the home page, in a short tab","Play"),e)}
        ${De("/tables","users",o("Tables"))}
        ${De("/ladders","trophy",Y("a short tab","Compete"))}
        ${B()?[De("/inbox","bell",o("Inbox"),K.unread),De("/settings","settings",o("Settings"))]:De("/sign-in","user",o("Sign in"))}
      </nav>
    </header>
  `}var km=()=>l`
  <nav class="tabs" aria-label=${o("Ways to compete")}>
    ${Object.entries(wo).map(([e,t])=>l`<a href=${e} aria-current=${e===location.pathname?"page":h}>${t}</a>`)}
  </nav>
`;function De(e,t,n,s=0){let r=`/${location.pathname.split("/")[1]}`,a=r===e||r in wo&&e in wo;return l`
    <a href=${e} aria-current=${a?"page":h}>
      ${M(t)}<span>${n}</span>
      ${s?l`<span class="count">${s>99?"99+":s}</span>`:h}
    </a>
  `}var Vi=1e3,vm=6e5;Lo();kn();Vs();_s(qi);var gs=Js(Ui);Rs(Ki);Ys();de(({here:e})=>e?P():jt());de(()=>qs()?.private&&Ks().catch(()=>{}));de(kn);addEventListener("resize",P);setInterval(()=>document.hidden||xs(),Vi);gs.then(()=>B()&&fe().then(kn)).then(P,()=>{});gs.then(_m);gs.then(xm).then(Us).catch(()=>{});function _m(){let e=0;function t(){!(!document.hidden&&!Fe().page?.fullScreen)||Date.now()<e+vm||(e=Date.now(),wn().catch(()=>{}))}t(),setInterval(t,Vi)}async function xm(){let e="/service-worker.js",{trustedTypes:t}=window,n=t?.createPolicy("service-worker",{createScriptURL:()=>e});await navigator.serviceWorker.register(n?.createScriptURL("")??e)}
