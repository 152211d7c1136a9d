// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$ as wt,$a as Ht,Aa as ho,Ab as bo,Ac as br,B as n,Ba as Gs,Bb as tr,Bc as Ao,C as R,Ca as Fs,Cb as wn,Cc as Te,D as $,Da as Us,Db as er,E as Ot,Ea as qs,Eb as ko,Ec as kr,Fa as fo,Fb as or,G as hn,Ga as St,Gb as nr,H as fn,Ha as He,Hb as kt,Hc as vr,I as U,Ia as ge,Ic as _r,J as vs,Ja as Ge,Jb as sr,Jc as xr,K as lo,Ka as Ks,Kb as rr,Kc as Tr,L as mo,La as nt,Lb as vt,M as gn,Ma as jt,Mb as Ut,Mc as Or,N as _s,Na as Dt,Nb as ar,Nc as vn,O as yn,Oa as v,Oc as Sr,P as xs,Pa as ye,Pb as ir,Pc as Ar,Q as it,Qa as V,Qb as cr,R as Ts,Ra as $t,Rb as lr,S as Os,Sa as At,Sb as ct,Ta as Fe,Tb as $n,Tc as Ir,U as yt,Uc as Mr,V as Ss,Vc as _n,W as As,Wa as dt,Wc as W,Xa as go,Xb as bn,Y as b,Ya as Vs,Z as Is,_ as B,_a as we,_b as mr,a as ps,b as hs,bb as Ue,c as fs,cb as yo,cc as kn,d as de,da as Ms,db as Zs,dc as ur,e as Yt,ea as Es,eb as zs,ec as dr,f as xt,fa as he,fb as wo,g as te,ga as fe,gb as Gt,gc as pr,h as l,ha as q,hb as $e,hc as hr,i as A,ia as Ps,ib as $o,ic as fr,j as p,ja as M,jb as Js,jc as gr,k as gs,ka as K,kb as It,l as pe,la as Ls,lb as be,m as J,ma as Cs,mb as Mt,n as ys,na as Ns,nb as Et,o as gt,oa as Rs,oc as yr,p as ws,pa as De,pb as ke,pc as wr,q as L,qa as Q,qb as ve,qc as vo,ra as F,rb as _e,s as io,sa as uo,sb as bt,sc as $r,t as $s,ta as po,tb as N,tc as _o,u as Wt,ua as Bs,ub as Qs,uc as qe,v as ut,va as Ys,vb as ee,vc as xo,w as co,wa as Ws,wb as Xs,wc as Ke,x as bs,xa as js,xb as xe,xc as To,y as Tt,ya as Ds,yb as st,yc as Oo,z as ks,za as Hs,zb as Ft,zc as So}from"./chunk.js";var Y=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),S=({from:e,to:t},o=.5)=>({x:e.x+o*(t.x-e.x),y:e.y+o*(t.y-e.y)}),H=(e,t,o)=>Math.max(t,Math.min(o,e));function Er(e,t){let{from:o,to:s}=t,r=(e.x-o.x)*(s.x-o.x)+(e.y-o.y)*(s.y-o.y);return Y(e,S(t,H(r/(Y(o,s)**2||1),.2,.8)))}function Pt(e,t){let[o,s]=[void 0,1/0];for(let r of e){let a=t(r);a<s&&([o,s]=[r,a])}return o}function qt(e,t){let[o,s]=[e.map(({x:i})=>i),e.map(({y:i})=>i)],[r,a]=[Math.min(...o)-t,Math.min(...s)-t];return{x:r,y:a,width:Math.max(...o)+t-r,height:Math.max(...s)+t-a}}var rt=e=>e.map(({from:t,to:o})=>`M${j(t)}L${j(o)}`).join(""),xn=e=>`M${e.map(j).join("L")}`,j=({x:e,y:t})=>`${e.toFixed(1)} ${t.toFixed(1)}`,pt=(e,t)=>Math.atan2(t.y-e.y,t.x-e.x)*180/Math.PI,Lt=({x:e,y:t},o,s)=>({x:e-o/2,y:t-s/2,width:o,height:s}),Kt=(e,t)=>t.filter(({x:o,y:s,width:r,height:a})=>e.x<o+r&&o<e.x+e.width&&e.y<s+a&&s<e.y+e.height).length;function oe(e,t){let[o,s]=[e.x+e.width/2,e.y+e.height/2],r=0;for(let{from:a,to:i,width:c}of t){let[m,u]=[(e.width+c)/2,(e.height+c)/2],[d,h]=[i.x-a.x,i.y-a.y];if(Math.abs(a.x+d/2-o)>m+Math.abs(d)/2||Math.abs(a.y+h/2-s)>u+Math.abs(h)/2)continue;Math.abs((o-a.x)*h-(s-a.y)*d)<=m*Math.abs(h)+u*Math.abs(d)&&r++}return r}var Ct=(e,t)=>e.map(({from:o,to:s})=>({from:o,to:s,width:t})),ne=e=>({from:e,to:e}),Io=(e,{x:t,y:o,width:s,height:r})=>t>=e.x&&o>=e.y&&t+s<=e.x+e.width&&o+r<=e.y+e.height,Ve=(e,t,o=0)=>({...t,x:H(t.x,e.x+o,e.x+e.width-t.width-o),y:H(t.y,e.y+o,e.y+e.height-t.height-o)});var Ki={transamerica:["usa","europe"],"first-journey":["usa","europe"]},Tn=new Map;async function Mo({title:e,key:t}){let o=`${e}-${t}`;if(!Ki[e]?.includes(t)||Tn.has(o))return;let s=await wo(`scenery/${o}.json`);s&&Tn.set(o,s)}function Pr({map:e,ground:t}){let o=Tn.get(`${e.title}-${e.key}`);return o?A`<g transform="scale(${t.unit.x} ${t.unit.y})">
    <path class="shallows" d=${o.land} />
    <path class="land" d=${o.land} />
    <path class="borders" d=${o.borders} />
  </g>`:Vi(t.links)}function Vi(e){let t=e.map(({from:s,to:r})=>Y(s,r)).sort((s,r)=>s-r),o=Math.max(.9*t[t.length>>1],60);return A`
    <path class="island-shallows" d=${rt(e)} stroke-width=${o+16} />
    <path class="island" d=${rt(e)} stroke-width=${o} />
  `}var On=()=>ps("theme")??"auto";function Lr(e){hs("theme",e),Sn()}function Sn(){document.documentElement.dataset.theme=On()}var Eo=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;var Cr=3,Po=class{#t=null;bounds={x:0,y:0,width:1,height:1};width=1;height=1;footroom=0;get whole(){let{x:t,y:o,width:s,height:r}=this.bounds,a=Math.max(1,this.height-this.footroom),i=Math.min(this.width/s,a/r,Cr/2);return{x:t+s/2,y:o+(r+this.footroom/i)/2,scale:i}}get isZoomed(){return this.#t!==null}get shot(){return this.#t?this.#e(this.#t):this.whole}set shot(t){this.#t=t.scale>1.01*this.whole.scale?this.#e(t):null}toScreen(t,{x:o,y:s,scale:r}=this.shot){return{x:(t.x-o)*r+this.width/2,y:(t.y-s)*r+this.height/2}}toBoard(t){let{x:o,y:s,scale:r}=this.shot;return{x:(t.x-this.width/2)/r+o,y:(t.y-this.height/2)/r+s}}moved(t,o,s){let{x:r,y:a}=this.toBoard(t),i=H(s,this.whole.scale,Cr);return{x:r-(o.x-this.width/2)/i,y:a-(o.y-this.height/2)/i,scale:i}}framing(t,o){let{x:s,y:r,width:a,height:i}=qt(t,70),c=Math.min(o,this.width/a,this.height/i);return{x:s+a/2,y:r+i/2,scale:c}}#e({x:t,y:o,scale:s}){let r=this.whole,a=Math.min(60,400*Math.max(0,s/r.scale-1)),i=Math.max(0,this.bounds.width/2-(this.width/2-a)/s),c=Math.max(0,this.bounds.height/2-(this.height/2-a)/s);return{x:H(t,r.x-i,r.x+i),y:H(o,r.y-c,r.y+c),scale:s}}};var Nr={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}},Rr={PageDown:1,n:1,PageUp:-1,p:-1},Br=(e,t)=>Pt(e,o=>Y(S(o),t));function Yr(e,t,o){if(e in Rr)return o.at((o.indexOf(t)+Rr[e])%o.length);if(!(e in Nr))return;let[s,r]=[Nr[e],S(t)];return Pt(o,i=>{let{x:c,y:m}=S(i),u=(c-r.x)*s.x+(m-r.y)*s.y,d=Math.abs((c-r.x)*s.y-(m-r.y)*s.x);return u>1?u+2*d:1/0})??t}var Zi=8;function Wr(e,t){let o=new Map,s=!1;function r({clientX:a,clientY:i}){let{left:c,top:m}=e.getBoundingClientRect();return{x:a-c,y:i-m}}e.addEventListener("pointerdown",a=>{a.button||a.target.closest("button")||(e.setPointerCapture(a.pointerId),o.set(a.pointerId,r(a)),s=o.size>1)}),e.addEventListener("pointermove",a=>{let[i,c]=[o.get(a.pointerId),r(a)];if(!i||!(s||=Y(i,c)>Zi))return;let m=[...o].find(([d])=>d!==a.pointerId)?.[1];if(o.set(a.pointerId,c),!m)return t.move(i,c,1);let u=Y(m,c)/(Y(m,i)||1);t.move(S({from:i,to:m}),S({from:c,to:m}),u)}),e.addEventListener("pointerup",a=>{o.delete(a.pointerId)&&!s&&t.tap(r(a),a.pointerType==="touch")}),e.addEventListener("pointercancel",({pointerId:a})=>o.delete(a)),e.addEventListener("touchmove",a=>a.preventDefault(),{passive:!1}),e.addEventListener("wheel",a=>{a.preventDefault();let i=a.deltaY*(a.deltaMode?30:1)*(a.ctrlKey?.01:.002);t.move(r(a),r(a),Math.exp(-Math.max(-.4,Math.min(.4,i))))},{passive:!1})}var zi=Array.from({length:16},(e,t)=>{let o=t*Math.PI/8;return{right:Math.sin(o),below:-Math.cos(o),cost:t%4?1.5:0}}),Ji={plain:[0,3],wanted:[0,6,14,24,36,50,66,84,104,128]},Qi=e=>.3*e+.04*e**2,jr=1e3,Xi=.3,Dr=document.createElement("canvas").getContext("2d");function Hr(e,t,o){let{names:s,ground:r,cityRadius:a,keepClear:i,betterClear:c,openings:m=[]}=e,{scale:u}=t.shot,d=O=>An(O,a,u),h=({x:O,y:C})=>({x:O*u,y:C*u}),[g,y,w]=[i,c,m].map(O=>O.map(({from:C,to:P,width:_t})=>({from:h(C),to:h(P),width:_t*u}))),f=s.map(O=>Lt(h(O.at),1.5*d(O),1.5*d(O))),{width:_,height:x}=r.bounds,D=Lt(h(t.whole),Math.max(_*u,t.width),Math.max(x*u,t.height)),I=t.toScreen({x:0,y:0}),T={x:-I.x,y:-I.y,width:t.width,height:t.height},G=[],k=[{...o,x:o.x-I.x,y:o.y-I.y}],E=O=>2*Kt(O,k)+Kt(O,f)+oe(O,g);for(let O of s.toSorted((C,P)=>+P.wanted-+C.wanted)){if(!O.wanted&&u<Xi)continue;let C=H(14*u,O.wanted?11:r.leastNameSize,15),P=O.wanted&&Io(T,Lt(h(O.at),0,0)),_t=tc(O,h(O.at),d(O),C).map(Z=>({...Z,box:Ve(P?T:D,Z.box,2)})),ot=Pt(_t,({box:Z,cost:Xt})=>Xt+jr*E(Z)+(O.wanted?12:4)*oe(Z,y)+(O.wanted?12:jr)*oe(Z,w));!ot||!O.wanted&&E(ot.box)+oe(ot.box,w)||(G.push({name:O,box:ot.box,size:C}),k.push(ot.box))}return G}var An=({wanted:e},t,o)=>e?Math.max(1.4*t*o,8):t*o;function tc({text:e,wanted:t},o,s,r){Dr.font=`700 ${r}px Figtree, sans-serif`;let a=t?3.5:1,[i,c]=[Dr.measureText(e).width+2*a,r+a];return Ji[t?"wanted":"plain"].flatMap(m=>zi.map(({right:u,below:d,cost:h})=>{let g=s+1.5+m,y=o.x+u*g+H(1.5*u,-1,1)*i/2,w=o.y+d*g+H(3*d,-1,1)*c/2;return{box:Lt({x:y,y:w},i,c),cost:h+Qi(m)}}))}var ec=12;function Fr(e,t,o,s){let{width:r,height:a}=t,i=t.toScreen({x:0,y:0}),c={x:0,y:0,width:r,height:a},m=e.map(({name:f,box:_,size:x})=>{let D={..._,x:_.x+i.x,y:_.y+i.y};return{name:f,size:x,box:D,city:t.toScreen(f.at)}}),u=m.filter(({name:f})=>f.wanted),d=u.filter(({city:f})=>Io(c,Lt(f,0,0))),h=u.filter(f=>!d.includes(f)),g=[s];for(let f of d)g.push(f.box=Ve(c,f.box,2));for(let f of h){let _=f.box=Ve(c,f.box,ec),x=Math.sign(a/2-_.y)||1;for(;Kt(_,g);)_.y+=x*(_.height+2);g.push(_)}let y=u.map(({box:f})=>f);return[m.filter(({name:f,box:_})=>!f.wanted&&!Kt(_,y)).map(f=>A`<g class="name">${Ur(f)}</g>`),d.map(f=>A`<g class="name wanted ${f.name.kind}">${oc(f,An(f.name,o,t.shot.scale))}${Gr(f)}</g>`),h.map(f=>A`<g class="name wanted away ${f.name.kind}">${nc(f)}${Gr(f)}</g>`)]}var Ur=({name:e,box:t,size:o})=>A`<text x=${t.x+t.width/2} y=${t.y+t.height/2} font-size=${o}>${e.text}</text>`;function Gr(e){let{x:t,y:o,width:s,height:r}=e.box;return A`<rect x=${t} y=${o} width=${s} height=${r} rx="4" />${Ur(e)}`}var qr=({box:e,city:t})=>({x:H(t.x,e.x,e.x+e.width),y:H(t.y,e.y,e.y+e.height)});function oc(e,t){let o={from:e.city,to:qr(e)},s=S(o,Math.min(1,t/Y(o.from,o.to)));return A`<path class="leader" d=${rt([{...o,from:s}])} />`}function nc(e){let t=qr(e),o=`translate(${j(t)}) rotate(${pt(t,e.city)})`;return A`<path d="M-3 -6L10 0L-3 6Z" transform=${o} />`}var Oe=(e,t,o)=>A`
  <g class="tag ${o}" transform="translate(${j(e)})">
    <g><rect x="-7.5" y="-7.5" width="15" height="15" rx=${o.includes("costly")?2:7.5} /><text>${t}</text></g>
  </g>
`;function Se(e,{x:t,y:o},s){let r=`animation-delay: ${e}ms; transform-origin: ${t}px ${o}px`;return A`<g class="arriving" .style=${r}>${s}</g>`}var Lo=(e,t)=>A`
  <path class="verdict-mark better" d=${rt(t)} />
  <path class="verdict-mark played" d=${rt(e)} />
`,Co=(e,t)=>[...e.slice(-1).map(o=>({at:S(o),text:R("the move that was made","Played"),wanted:!0,kind:"played"})),...t.slice(-1).map(o=>({at:S(o),text:n("Better"),wanted:!0,kind:"better"}))],Kr=e=>A`
  <g class="beacon" transform="translate(${j(e)})"><g><circle r="13" /><circle r="13" /></g></g>
`;var In=40,Ae=1.6,Vr=[{isRight:!0,isLow:!0},{isRight:!1,isLow:!0},{isRight:!0,isLow:!1},{isRight:!1,isLow:!1}];function Zr(e,{links:t,reach:o}){for(let s of[0,.25,.5,.75,1]){e.footroom=s*In;let{whole:r}=e,a=t.map(({from:c,to:m})=>({from:e.toScreen(c,r),to:e.toScreen(m,r),width:2*o*r.scale})),i=Vr.find(c=>!oe(Mn(c,e,1),a));if(i)return i}return Vr[0]}function Mn({isRight:e,isLow:t},o,s=o.isZoomed?3:1){let[r,a]=[s*In,In];return{x:e?o.width-r:0,y:t?o.height-a:0,width:r,height:a}}var zr=({isRight:e,isLow:t},o,s)=>l`
  <div class="zoom ${e?"right":"left"} ${t?"low":"high"}">
    ${V("plus",n("Zoom in"),()=>s(Ae),{repeats:!0})}
    ${o?[V("minus",n("Zoom out"),()=>s(1/Ae),{repeats:!0}),V("maximize",n("Show the whole board"),()=>s(0))]:p}
  </div>
`;var En=24,sc=16,rc=220,Jr=["Enter"," "],Qr={"+":Ae,"=":Ae,"-":1/Ae,0:0},Ie=e=>l`<game-board class="board" .scene=${e}></game-board>`,Nt=e=>document.querySelector("game-board")?.lookAt(e),Pn=class extends HTMLElement{#t=new Po;#e=null;#o=null;#n={key:"",placed:[]};#s=0;#r=null;#c="";#a=!0;#u=new ResizeObserver(([{contentRect:t}])=>{Object.assign(this.#t,{width:t.width||1,height:t.height||1}),this.#r=null,this.#a||=!!this.#e.focus?.length,this.#i()});constructor(){super(),Wr(this,{move:(t,o,s)=>{cancelAnimationFrame(this.#s),this.#t.shot=this.#t.moved(t,o,this.#t.shot.scale*s),this.#i()},tap:(t,o)=>this.#p(t,o)})}#l=()=>{this.#n.key="",this.#i()};connectedCallback(){this.#u.observe(this),document.fonts.addEventListener("loadingdone",this.#l)}disconnectedCallback(){document.fonts.removeEventListener("loadingdone",this.#l),this.#u.disconnect()}set scene(t){(this.#e?.ground!==t.ground||this.#e.chapter!==t.chapter)&&(cancelAnimationFrame(this.#s),this.#a=!0,this.#r=null),this.#t.bounds=t.ground.bounds,this.#e=t;let{names:o,keepClear:s,betterClear:r,openings:a}=t;this.#c=JSON.stringify([o,s,r,a]),this.#i()}lookAt(t){let o=this.#t,s=({x:r,y:a})=>Math.min(r,a,o.width-r,o.height-a)>En;!o.isZoomed||t.every(r=>s(o.toScreen(r)))||this.#y(o.framing(t,o.shot.scale))}#d(){let[{focus:t=[],ground:o},s]=[this.#e,this.#t],r=t.length?s.framing(t,.75*o.fingerScale):s.whole;s.shot=r.scale>1.25*s.whole.scale?r:s.whole,this.#a=s.width===1}#i(){let[t,o]=[this.#e,this.#t],s=this.#r??=Zr(o,t.ground);this.#a&&this.#d();let{scale:r}=o.shot,[a,i]=[o.toScreen({x:0,y:0}),Mn(s,o)],c=[a.x,a.y].map(y=>Math.round(y/sc)),m=[r,c,o.width,o.height,this.#c].join();m!==this.#n.key&&(this.#n={key:m,placed:Hr(t,o,i)});let u=this.#m(),d=`translate(${j(a)}) scale(${r})`,h=u?n("Move with the arrow keys, and choose with Enter."):"";this.style.setProperty("--pixel",(1/r).toFixed(1));let g=l`
      ${zr(s,o.isZoomed,y=>this.#w(y))}
      <svg
        class="view"
        tabindex="0"
        role=${u?"listbox":"img"}
        aria-label="${t.description} ${h}"
        aria-multiselectable=${u?"true":p}
        aria-activedescendant=${u?`target-${u.id}`:p}
        @keydown=${y=>this.#f(y)}
      >
        <g transform=${d} aria-hidden="true">
          ${pe([t.ground],()=>Pr(t))} ${pe([t],()=>t.drawing)}
        </g>
        <g aria-hidden="true">
          ${Fr(this.#n.placed,o,t.cityRadius,i)}
        </g>
        <g transform=${d} role="none">
          ${pe([t],()=>this.#h())}
          <g aria-hidden="true">${t.beacon?Kr(t.beacon):null}</g>
          ${u?A`<path class="cursor" aria-hidden="true" d=${rt([u])} />`:null}
        </g>
      </svg>
    `;gs(g,this)}#h(){return gt(this.#e.targets,({id:t})=>t,t=>A`<circle
        class="target" role="option" id="target-${t.id}"
        aria-label=${t.label} aria-selected=${t.chosen}
        cx=${S(t).x} cy=${S(t).y} r="9"
        @click=${({detail:o})=>o||this.#g(t)}
      />`)}#m(){let{targets:t,names:o}=this.#e,s=o.find(({wanted:r})=>r)?.at??this.#t.shot;return Br(t,this.#o??s)}#p(t,o){let[s,{targets:r,ground:a,beacon:i}]=[this.#t,this.#e],[c,{scale:m}]=[s.toBoard(t),s.shot],u=Math.max(En/m,16),d=Pt(r,h=>{let g=Er(c,h);return g<u?g:1/0});this.#g(d,d?void 0:this.#$(t)),o&&d&&!i&&m<.75*a.fingerScale&&this.#y(s.moved(t,t,a.fingerScale))}#f(t){if(t.ctrlKey||t.metaKey||t.altKey||t.repeat&&Jr.includes(t.key))return;let o=this.#m(),s=o&&Yr(t.key,o,this.#e.targets);if(s)this.#o=S(s),this.#i(),this.lookAt([this.#o]);else if(o&&Jr.includes(t.key))this.#g(o);else if(t.key in Qr)this.#w(Qr[t.key]);else return;t.preventDefault()}#$(t){let o=this.#t.toScreen({x:0,y:0}),s=Lt({x:t.x-o.x,y:t.y-o.y},1,1),r=({name:a,box:i})=>Kt(s,[i])||Y(t,this.#t.toScreen(a.at))<En;return this.#n.placed.find(a=>a.name.wanted&&r(a))?.name.at}#g(t,o){t&&(this.#o=S(t)),this.#e.choose?.(t?.id??null,o),L()}#w(t){let o=this.#t,s={x:o.width/2,y:o.height/2},r=this.#o&&!o.isZoomed?o.toScreen(this.#o):s;this.#y(o.moved(r,s,o.shot.scale*t))}#y(t){let[o,s]=[this.#t.shot,performance.now()],r=()=>{let a=Eo()?1:(performance.now()-s)/rc,i=1-(1-Math.min(1,a))**2,c=o.scale+i*(t.scale-o.scale);this.#t.shot={...S({from:o,to:t},i),scale:c},this.#i(),i<1&&(this.#s=requestAnimationFrame(r))};cancelAnimationFrame(this.#s),r()}};customElements.define("game-board",Pn);var Ln=(e,t)=>l`<div class="shelf">
    ${e.map(o=>ac(o,!t.some(s=>s.title===o.key)))}
  </div>`;function ac(e,t){let{key:o,name:s,description:r}=e,a=l`<a class="button ${t?"primary":""}" href="/learn/${o}"
    >${n("Learn to play")}</a
  >`,i=v(n("Play a bot"),()=>Ze(e),{kind:t?"":"primary",label:n("Play a bot at {title}",{title:Gt(e)})}),c=l`<a class="button quiet" href="/new?title=${o}">${n("Play friends")}</a>`;return l`
    <section class="card title-card" aria-label=${s}>
      ${ve(o,"banner")}
      <h2>${s}</h2>
      <p>${r}</p>
      <div class="ways-in">
        ${a} ${Mt()?p:[i,c]}
        <a class="button quiet" href="/rules/${o}">${n("Rules")}</a>
      </div>
    </section>
  `}async function Ze({key:e},t="normal"){await Et();let s=await b("POST /v1/games",{},{title:e,seats:[{kind:"me"},{kind:"bot",level:t}],visibility:"private"});await nt(`/games/${s.id}`)}var Me=(e,t,o,s,r)=>l`
  <header class="table-bar">
    <a class="button quiet square" href=${e} aria-label=${t}>${M("arrow-left")}</a>
    <h1>${o} <small>${s}</small></h1>
    ${r}
  </header>
`;var Ee=(e,t,o,s)=>l`
  <ul class="players of-${e.seats.length}" aria-label=${n("Players")}>
    ${e.seats.map(r=>{let a=o.includes(r.seat);return l`
        <li
          class="seat-${r.seat} ${a?"awaited":""} ${r.seat===e.you?"me":""}"
        >
          ${bt(r.seat)}
          <span class="who">
            <bdi>${Xs(N(e,r.seat,{hasBadge:!0}))}</bdi>
            ${a?l`<span class="unseen">${n("to play")}</span>`:p}
            ${ic(r)}
          </span>
          <span class="figures">${s.figures(e,t,r.seat)}</span>
        </li>
      `})}
  </ul>
`;function ic(e){return ee(e)?l`${M("flag")}<span class="unseen">${ee(e)}</span>`:bo(e)?l`${M("tree-palm")}<span class="unseen">${n("on vacation")}</span>`:p}var cc={clocks_paused:n("The organiser paused the clocks."),clocks_resumed:n("The organiser resumed the clocks."),game_ended:n("The organiser ended the game."),player_forfeited:n("The organiser ruled that a player forfeits."),player_substituted:n("The organiser brought in a substitute."),result_corrected:n("The organiser corrected the result."),table_reseated:n("The organiser dealt the table again."),time_added:n("The organiser added time.")},Vt=(e,t)=>n("{ruling} Reason: {reason}",{ruling:cc[e]??n("The organiser made a ruling."),reason:t});function No(e,t,o,s){let r=[],a;for(let i of t){let{seq:c,seat:m,version:u}=i;if(i.type==="turns_taken_back")for(let g of r)g.isUndone||=g.isTurn&&g.events[0].version>i.data.to_version;let d=mc(i,e),h=d?Xr(N(e,m??0),d):uc(i,e)??o.milestone(s,i,e);h?r.push({seq:c,seat:d?m:null,text:h,events:[i]}):a?.seat===m&&a.events[0].version===u?a.events.push(i):m!==null&&r.push(a={seq:c,seat:m,text:"",events:[i],isTurn:!0})}for(let i of r.filter(({isTurn:c})=>c)){let c=o.deeds(s,i.events);c.length&&(i.text=Xr(lc(e,i.events[0]),U(c)))}return r.filter(({text:i})=>i)}var Cn=e=>e.by==="player"&&!e.planned,Xr=(e,t)=>R("a line of the log, which may be written as a label and a note","{who} {deed}.",{who:e,deed:t});function lc(e,{seat:t,by:o,planned:s}){let r=N(e,t??0);if(s)return n("Your plan");let{username:a,status:i}=e.seats[t??0];return o==="timeout"||o==="bot"&&a&&i!=="playing"?t===e.you?n("A bot, playing for you,"):n("A bot, playing for {name},",{name:r}):r}function mc(e,t){let o=t.time_outs_to_forfeit;switch(e.type){case"timed_out":return n("ran out of time ({count} of {limit})",{count:e.data.time_outs,limit:o});case"resigned":return n("resigned");case"forfeited":return er(t,e.seat??0)?n("forfeited on time"):n("forfeited by a ruling");case"seat_moved":return t.ladder_id||t.tournament_id?n("took over the seat"):void 0;case"cancel_offered":return n("offered to cancel the game");case"cancel_withdrawn":return n("withdrew the offer to cancel");case"cancel_declined":return n("declined to cancel the game");case"take_back_asked":return n("asked to take a turn back");case"take_back_agreed":return n("agreed to the take-back");case"take_back_withdrawn":return n("withdrew the take-back");case"take_back_declined":return n("declined the take-back");case"turns_taken_back":return n("took a turn back");default:return}}function uc(e,t){switch(e.type){case"game_started":return n("The game began.");case"game_restored":return n("The server was restored from a backup.");case"cancel_lapsed":return n("The offer to cancel lapsed.");case"take_back_lapsed":return n("The take-back lapsed.");case"organiser_ruled":return Vt(e.data.ruling,e.data.reason);case"game_unsealed":return n("The round has ended, so the game is open to all.");case"game_annulled":return n("The result was annulled.");case"game_finished":return n("The game is over. {outcome}.",{outcome:ko({...t,correction:null})});case"game_cancelled":return n("The game was cancelled.");default:return}}var dc=900,pc=38,hc=3e3,Pe=class{#t=new Map;#e={key:"",story:[]};constructor(t,o,s){this.shown=t,this.client=o,this.map=s}get story(){let{game:t,events:o}=this.shown,s=`${o.length} ${t.last_event_seq}`;if(s!==this.#e.key){let r=o.filter(({seq:a})=>a<=t.last_event_seq);this.#e={key:s,story:No(t,r,this.client,this.map)}}return this.#e.story}get lines(){let{mySeat:t,events:o}=this.shown,s=this.story.filter(({isUndone:c})=>!c);if(!t)return s.slice(Math.max(0,s.findLastIndex(({isTurn:c})=>c)));let r=c=>c.isTurn&&c.seat===t.seat&&Cn(c.events[0]),a=o.findLast(c=>c.seq===t.last_turn_seq&&Cn(c)),i=Math.max(a?.seq??0,s.findLast(r)?.seq??0);return s.filter(({seq:c})=>c>i)}get news(){let{lines:t}=this;return this.#o(t),t.flatMap(({seq:o,events:s})=>s.map(r=>({event:r,delay:this.#t.get(o)?.delay??0})))}view(t){let{lines:o}=this;this.#o(o);let s=o.filter(({seq:a})=>(this.#t.get(a)?.at??0)<=performance.now()),r=s.at(-1)??this.story.findLast(a=>!a.isUndone&&!o.includes(a));return l`
      <button class="ticker" ?disabled=${!t} @click=${t}>
        <span class="unseen">${n("The latest move:")}</span>
        ${r?J(r.seq,l`<span class="line ${r.text.length>pc?"long":""}">
                  ${r.seat===null?p:bt(r.seat)}<span>${r.text}</span>
                </span>`):p}
        ${t&&s.length>1?l`<small>${$("+{count} more","+{count} more",s.length-1)}</small>`:p}
      </button>
      <p class="unseen" role="status" aria-atomic="false">
        ${o.map(({text:a})=>l`<span>${a} </span>`)}
      </p>
    `}#o(t){let o=t.filter(({seq:i})=>!this.#t.has(i)),s=Eo()?0:Math.min(dc,hc/t.length),r=performance.now(),a=Math.max(r-s,...t.map(({seq:i})=>this.#t.get(i)?.at??-1/0));for(let{seq:i}of o)a+=s,this.#t.set(i,{at:a,delay:Math.round(a-r)}),a>r&&setTimeout(L,a-r+1)}};var Ro={red:"M0-5L5 0L0 5L-5 0Z",yellow:"M0-5.2L1.5-1.8L5.2-1.5L2.4 1L3.2 4.6L0 2.7L-3.2 4.6L-2.4 1L-5.2-1.5L-1.5-1.8Z",green:"M0-4.5L4.8 3.8H-4.8Z",blue:"M0-4A4 4 0 1 0 0 4A4 4 0 1 0 0-4Z",black:"M-1.5-4.5H1.5V-1.5H4.5V1.5H1.5V4.5H-1.5V1.5H-4.5V-1.5H-1.5Z",white:"M-3.5-3.5H3.5V3.5H-3.5Z",locomotive:""},fc="M3 5.5Q3 3 6 3H26Q29 3 29 5.5V17H31V19H1V17H3Z",gc="M2 2H14V4H13V8H22L21 3H27L26 8Q29 9 29 13V16L31.5 20H3V4H2ZM5.5 5.5V10H10.5V5.5Z",yc="M9 17a3 3 0 1 0 .01 0ZM23 17a3 3 0 1 0 .01 0Z",ta={red:e=>$("{count} red","{count} red",e),yellow:e=>$("{count} yellow","{count} yellow",e),green:e=>$("{count} green","{count} green",e),blue:e=>$("{count} blue","{count} blue",e),black:e=>$("{count} black","{count} black",e),white:e=>$("{count} white","{count} white",e),grey:e=>$("{count} of any colour","{count} of any one colour",e),locomotive:e=>$("{count} locomotive","{count} locomotives",e)},Bo={red:n("red route"),yellow:n("yellow route"),green:n("green route"),blue:n("blue route"),black:n("black route"),white:n("white route"),grey:n("grey route")},X=({options:e},t)=>t.grey&&e.title==="first-journey"&&e.grey_routes?"grey":t.colour,ea=e=>Object.keys(ta).filter(t=>e[t]),ht=e=>U(ea(e).map(t=>ta[t](e[t]))),Yo=e=>Object.fromEntries(e.map(t=>[t,e.filter(o=>o===t).length])),Nn=(e,t={})=>gt(ea(e),o=>`${o} ${e[o]}`,o=>l`
      <span
        class="train-card hue-${o} ${e[o]>1?"pile":""} ${t[o]?"drawn":""}"
      >
        <b>${e[o]}</b>
        <svg viewBox="0 0 32 24" aria-hidden="true">
          <path class="body" d=${o==="locomotive"?gc:fc} />
          <path class="wheels" d=${yc} />
          <path class="shape" transform="translate(16 10.5) scale(1.1)" d=${Ro[o]} />
        </svg>
        ${t[o]?l`<small>+${t[o]}</small>`:p}
      </span>
    `);function Wo(e,t){let o=ht(e);return l`
    <div
      class="hand"
      role="img"
      aria-label=${o?n("Cards: {cards}",{cards:o}):n("No cards")}
    >
      ${o?Nn(e,t):l`<small>${n("No cards")}</small>`}
    </div>
  `}var jo=(e,t)=>l`
  <span class="pips hue-${e}">
    ${Array.from({length:t},()=>l`<svg viewBox="-7 -6 14 12"><path d=${Ro[e]??""} /></svg>`)}
  </span>
`;var wc=330,$c=.66;function Do(e,t,o){let s=new WeakMap;return r=>{let{box:a,layouts:i}=s.get(r)??{box:qt(t(r),0),layouts:new Map};s.set(r,{box:a,layouts:i});let[c,m]=innerHeight>innerWidth?[(innerHeight-wc)/innerWidth,e.upright]:[innerHeight/($c*innerWidth),e.wide],u=Math.round(10*H(c*a.width/a.height||1,1,m))/10;return i.has(u)||i.set(u,o(r,u)),i.get(u)}}var Le=13,Rt=14,oa=Rt/2+.75,bc=150,kc=52,Rn=class{constructor(t,o){let s=bc/vc(t),r={x:s,y:s*o};this.map=t,this.cities=t.cities.map(c=>({...c,at:{x:c.x*r.x,y:c.y*r.y}})),this.cityById=ze(this.cities),this.ticketById=ze(t.tickets);let a=t.routes.filter(({id:c,twin:m})=>!m||c<m),i=ze(t.routes);this.tracks=a.flatMap(c=>{let m=c.between.map(w=>this.cityById[w]),u={from:m[0].at,to:m[1].at},[d,h]=m.map(w=>this.#t(c,w,a)),g=Math.max(0,1-d-h-kc*c.length/Y(u.from,u.to)),y={from:S(u,d+g/2),to:S(u,1-h-g/2)};return(c.twin?[c,i[c.twin]]:[c]).map((w,f)=>{let{from:_,to:x}=_c(y,c.twin?2*f-1:0);return{...w,name:this.nameOf(w),from:_,to:x,course:[u.from,_,x,u.to]}})}),this.trackById=ze(this.tracks),this.ground={bounds:qt(this.cities.map(({at:c})=>c),36),reach:20,leastNameSize:9.5,unit:r,links:this.tracks.map(({course:c})=>({from:c[0],to:c[3]})),fingerScale:.4}}nameOf({between:t}){let[o,s]=t.map(r=>this.cityById[r].name);return n("{one} – {other}",{one:o,other:s})}ticketName=t=>this.nameOf(this.ticketById[t]);#t(t,o,s){let r=({between:i})=>this.cityById[i[0]===o.id?i[1]:i[0]].at,a=s.filter(i=>i!==t&&i.between.includes(o.id)).map(i=>{let c=pt(o.at,r(i))-pt(o.at,r(t)),m=Math.acos(Math.cos(c*Math.PI/180));return oa*(2+ +!!t.twin+ +!!i.twin)/2/Math.tan(Math.max(m,.1)/2)});return Math.min(.3,Math.max(1.3*Le,...a)/Y(o.at,r(t)))}},ft=Do({upright:1.7,wide:1.3},e=>e.cities,(e,t)=>new Rn(e,t)),ze=e=>Object.fromEntries(e.map(t=>[t.id,t]));function vc({cities:e,routes:t}){let o=ze(e),s=t.map(({between:r})=>Y(o[r[0]],o[r[1]]));return s.sort((r,a)=>r-a)[s.length>>1]}function _c({from:e,to:t},o){let s=o*oa/Y(e,t),[r,a]=[s*(e.y-t.y),s*(t.x-e.x)];return{from:{x:e.x+r,y:e.y+a},to:{x:t.x+r,y:t.y+a}}}var Bn=n("Press Claim."),na={map:"usa",welcome:n("Each of your tickets names two cities. Join them with your trains, and the ticket is complete. The first to complete six wins."),steps:[[n("Ticket 1 is Atlanta – New York, and the gold line shows a way. Tap the yellow route in the blue ring."),n("It has two yellow spaces, so it costs two yellow cards. Press Claim.")],[n("The bot took one of the two routes to New York. Nobody may take both. The other needs a yellow card, and you have none. Press Draw cards.")],[n("You drew a yellow! On a turn you draw cards or claim a route, never both. Claim the route to New York."),Bn],[n("One ticket done, and you got a new one. The little boxes on a ticket show one way to pay for it. Claim the blue route to Miami."),n("Your trains to New York count for this ticket too. Press Claim.")],[n("Two done! Your tickets now need cards that you lack. Press Draw cards.")],[n("Use your white card to reach Montreal."),Bn],[n("And your red card reaches New Orleans."),Bn],[n("Four done! If you want more tickets to choose from, you can spend a turn on them. Press Draw tickets.")],[n("Your trains join one of these already. The other costs nothing if you never finish it, so keep both.")],[n("Five done! Dallas is just one route away, but you need two cards of one colour. Press Draw cards.")],[n("A grey route takes any colour, as long as the cards match. Claim it to win!"),n("Pay with your two green cards. Press Claim.")]],farewell:n("That was your sixth ticket. A game also ends when someone has used all 20 trains, and then the most tickets win. In a real game you choose your own way, and Hint helps if you are stuck."),targetsOf:e=>e.flatMap(t=>t.type==="claim_route"?t.route:[])};var xc=60;function lt(e,t,o=""){let{game:s,guidance:r}=e,a=e.isMyTurn?e.mySeat:s.seats[s.waiting_on[0]],i=e.hintAwaitedAt===s.version&&!e.isSending;return l`
    <div class="prompt ${e.isMyTurn?"mine":""}">
      <p role="status">
        <strong>${e.isSending?n("Sending your turn…"):t}</strong>
        <span>${r??(i?n("The coach is thinking…"):o)}</span>
      </p>
      ${a?.deadline?Oc(a.deadline,Tc(s,a)):p}
    </div>
  `}var Tc=(e,{seat:t,time_outs:o})=>t===e.you&&o>0&&o+1===e.time_outs_to_forfeit,Oc=(e,t)=>l`
  <span class="deadline ${t||_s(e)<xc?"urgent":""}">
    ${M("clock")}${t?n("{time}, or you forfeit",{time:yn(e)}):yn(e)}
  </span>
`;function Ce(e){let{game:t}=e;if(t.status!=="running")return p;if(!t.waiting_on.length)return lt(e,n("Scoring…"));let s=t.waiting_on.length===1&&t.waiting_on[0]===t.you?n("A bot is playing your turn"):n("Waiting for {names}",{names:xe(t,t.waiting_on.filter(r=>r!==t.you))});return lt(e,s,Sc(e))}function Sc({game:e,mySeat:t,isPlaying:o,plannedSteps:{length:s}}){let r=bo(e.seats[e.waiting_on[0]]);return r?n("On vacation until {date}.",{date:it(r)}):t?o?s?$("Your plan has {count} step left.","Your plan has {count} steps left.",s):"":n("You have left this game, and a bot has your seat."):n("You are watching.")}var Zt=(e,t,o,s="primary")=>J(t,v(t,()=>e.sendTurn(o),{kind:s,disabled:e.isBusy||!o.length})),z=(e,t,o,s)=>J(t,v(l`<span>${t}</span>`,o,{kind:"quiet tool",icon:e,...s})),Yn=e=>q.gamesAwaitingMe().filter(({id:t})=>t!==e.id);function Je({game:e,guidance:t}){let[o]=Yn(e);return!o||t!==null?p:l`<a class="button primary" href="/games/${o.id}">
    ${n("Next game")} ${M("arrow-right")}
  </a>`}var Ne=async(e,t)=>e.accept(await t),sa=e=>e.isPlaying?[Ic(e),Ac(e)]:p,Ho=(e,t,o)=>l`
  <section class="note compact" aria-label=${e}>
    <span role="status">${t}</span>${o}
  </section>
`,se=(e,t,o)=>v(t,o,{kind:"small",disabled:e.isBusy});function Ac(e){let{game:t,where:o}=e;if(!t.take_back)return p;let{seat:s,agreed:r}=t.take_back,a=()=>Ne(e,b("DELETE /v1/games/{game_id}/take-back",o)),i={only_to_agree:!0,version:t.version,seat:s},c=()=>Ne(e,b("POST /v1/games/{game_id}/take-back",o,i)),m=N(t,s);return s===t.you?Ho(n("Take-back"),n("You have asked to take your turn back."),se(e,R("an offer","Withdraw"),a)):r.includes(t.you??-1)?Ho(n("Take-back"),n("You have agreed that {name} may take a turn back.",{name:m}),se(e,n("Decline"),a)):Ho(n("Take-back"),n("{name} asks to take a turn back.",{name:m}),[se(e,n("Agree"),c),se(e,n("Decline"),a)])}function zt(e){let{game:t,where:o}=e;if(!t.can_take_back||t.take_back)return p;let s=()=>Ne(e,b("POST /v1/games/{game_id}/take-back",o,{version:t.version,seat:e.mySeat?.seat}));return z("rotate-ccw",n("Take back"),s,{disabled:e.isBusy})}function Ic(e){let{game:t,where:o}=e,s=t.seats.flatMap(i=>i.wants_to_cancel?i.seat:[]);if(!s.length)return p;let r=()=>Ne(e,b("DELETE /v1/games/{game_id}/cancel",o)),a=()=>Ne(e,b("POST /v1/games/{game_id}/cancel/decline",o));return Ho(n("Offer to cancel"),e.mySeat?.wants_to_cancel?n("You have offered to cancel this game."):$("{names} offered to cancel this game.","{names} offered to cancel this game.",s.length,{names:xe(t,s)}),e.mySeat?.wants_to_cancel?se(e,R("an offer","Withdraw"),r):[se(e,n("Agree"),()=>aa(e,!0)),se(e,n("Decline"),a)])}function ra(e,t){let{allows_cancelling:o,ladder_id:s,seats:r}=e.game,a=s&&r.some(({bot_level:i,status:c})=>i&&c==="playing");return!o||a||r.some(i=>i.wants_to_cancel)?p:v(e.hasCompany?n("Offer to cancel"):n("Cancel this game"),()=>aa(e,!1,t))}function aa(e,t,o=()=>{}){let s=e.game.ladder_id?n("Once every player agrees, the game ends with no result. Whoever has left still takes a loss."):n("Once every player agrees, the game ends with no result. Bots agree at once.");kt({title:n("Cancel this game?"),text:s,yes:n("Cancel the game")},async()=>{await Ne(e,b("POST /v1/games/{game_id}/cancel",e.where,{only_to_agree:t})),o()})}var Re=class{constructor(t,o){this.shown=t,this.dealNow=o,t.signal.addEventListener("abort",()=>ge(this.#n)),this.isOpen&&He(this.#n)}get isOpen(){return!!this.#t?.isOpen}get steps(){return this.#t?.isOpen?this.#t.steps:this.shown.plannedSteps}set steps(t){this.shown.drafts.set("plan",{deal:this.dealNow(),steps:t,isOpen:!0})}button(){let{plan:t,isPlaying:o,guidance:s}=this.shown;if(!o||s!==null||this.dealNow()===null)return p;let r=this.#t?n("Resume plan"):t.status==="active"?n("Change plan"):n("Plan");return z("route",r,this.#e)}controls(t,o,s,{isSound:r=!0,isRemark:a=!1}={}){let i=r&&!s.length&&this.shown.plan.status!=="none",c=r&&s.length>0&&this.shown.isMyTurn&&!a,m=async()=>{await this.shown.setPlan(s),this.#s()};return[lt(this.shown,t,c?n("Saving it plays this turn at once, and the rest as your turns come."):o),[z("arrow-left",n("Back"),this.#n),z("undo-2",n("Undo"),()=>this.steps=s.slice(0,-1),{disabled:!s.length,repeats:!0}),z("x",n("Discard"),this.#s),v(i?n("Delete plan"):n("Save plan"),m,{kind:"primary push",disabled:!r||!s.length&&!i})]]}stoppedNote(t){let{plan:o,isMyTurn:s}=this.shown;if(o.status!=="stopped"||o.rule==="round_over"||!s||this.isOpen)return p;let r=o.steps[o.index??-1],a=r&&t(r,o.rule??"")||As(o);return l`<div class="note compact">
      <span>${n("Your plan has stopped. {why}",{why:a})}</span>
      ${v(n("Mend it"),this.#e,{kind:"small"})}
      ${v(n("Drop it"),()=>this.shown.setPlan([]),{kind:"small"})}
    </div>`}get#t(){let t=this.shown.drafts.get("plan");return this.shown.isPlaying&&t&&t.deal===this.dealNow()?t:void 0}#e=()=>{this.steps=this.#t?.steps??this.#o,He(this.#n)};get#o(){let{steps:t,rule:o}=this.shown.plan;return o==="round_over"?[]:t}#n=()=>{let t=this.#t,o=t&&JSON.stringify(t.steps)!==JSON.stringify(this.#o);this.#r(o?{...t,isOpen:!1}:void 0)};#s=()=>this.#r(void 0);#r(t){this.shown.drafts.set("plan",t),this.shown.settle(),ge(this.#n),L()}};var Mc=3,Ec={west:R("west, in one letter","W"),east:R("east, in one letter","E")};function ia(e,t){let o=Math.max(1,Y(e.from,e.to)/e.length-Mc);return Array.from({length:e.length},(s,r)=>{let a=S(e,(r+.5)/e.length);return A`<g transform="translate(${j(a)})">${t(o,pt(e.from,e.to))}</g>`})}var re=(e,t)=>A`<path class=${e} d=${t.map(({course:o})=>xn(o)).join("")} />`;function ca(e,t,o){let s=o?Rt+1:Rt-4;return A`<g class="route hue-${t} ${o?"wanted":""}">${ia(e,(a,i)=>A`
    <rect transform="rotate(${i})" rx="3" x=${-a/2} y=${-s/2} width=${a} height=${s} />
    <path d=${Ro[t]??""} transform="scale(${s/14})" />
  `)}</g>`}function la(e,t,o){let s=o?Rt+3:Rt-1,r=(a,i)=>A`
    <rect transform="rotate(${i})" rx="7" x=${-a/2} y=${-s/2} width=${a} height=${s} />
    <text>${_e(t)}</text>
  `;return A`<g class="trains seat-${t} ${o?"mine":""}">${re("line",[e])}${ia(e,r)}</g>`}var ma=({at:e,coast:t},{isWanted:o,numbers:s,showsCoast:r})=>A`
  <g class="station ${o?"wanted":""} ${r&&t?"coast":""}" transform="translate(${j(e)})">
    <g>
      <circle r=${o?Le+4:Le-(r&&t?0:3)} />
      <text class=${s.length>1?"crowded":""}>${s||(r&&t?Ec[t]:"")}</text>
    </g>
  </g>
`;function ua(e,t){let o=t,s=e.flatMap(({between:a,course:i})=>{let c=a[0]===o;return o=a[c?1:0],c?i:i.toReversed()}),r=xn(s);return A`<g class="triumph"><path d=${r} pathLength="1" /><path d=${r} pathLength="1" /></g>`}function da(e,t){let o=pa(e,t);return s=>o.get(s)?.cost??1/0}function Go(e,t,o){let s=pa(t,o);if(!s.has(e))return null;let r=[];for(let a=s.get(e);a?.step;a=s.get(a.from))r.push(a.step);return r}function pa(e,t){let o=new Map,s=[[{place:e,from:e}]];for(let[r,a=[]]of s.entries())for(let{place:i,from:c,step:m}of a)if(!o.has(i)){o.set(i,{cost:r,from:c,step:m});for(let u of t(i)){let d=u.between[u.between[0]===i?1:0];(s[r+u.cost]??=[]).push({place:d,from:i,step:u})}}return o}var ae=(e,t)=>e.legal_actions.filter(o=>o.type==="claim_route").filter(({route:o})=>t?.includes(o)??!0).sort((o,s)=>(o.cards.locomotive??0)-(s.cards.locomotive??0)),mt=({claims:e},t)=>e.find(({route:o})=>o===t)?.seat,Qe=(e,t,{id:o,twin:s,length:r})=>mt(e,o)===void 0&&mt(e,s)!==(t??-1)&&r<=(e.trains_left[t??-1]??1/0);function Wn({locomotive:e=0,...t},o){return e+(o==="grey"?Math.max(0,...Object.values(t)):t[o]??0)}function Be(e,t,o){let[s,{you:r}]=[mt(t,o.id),e];if(s===r)return n("It is yours.");if(s!==void 0)return n("Claimed by {name}.",{name:N(e,s)});if(mt(t,o.twin)===r)return n("You have the route beside it, and may not have both.");if(r!==null&&!Qe(t,r,o))return $("You have only {count} train left.","You have only {count} trains left.",t.trains_left[r]);let a=X(e,o),i=ht({[a]:o.length});if(ae(e,[o.id]).length)return n("It takes {cards}. You can claim it.",{cards:i});let c=o.length-Wn(t.my_hand,a);return r!==null&&c>0?$("It takes {cards}. You need {count} more.","It takes {cards}. You need {count} more.",c,{cards:i}):n("It takes {cards}.",{cards:i})}var ie="coast to coast",Lc=20,jn=({options:e})=>e.title==="first-journey"&&e.coast_to_coast!=="off";function ha({cities:e},t,{coast_bonus:o}){let{you:s,options:r}=t,a=["west","east"].every(c=>e.some(({coast:m})=>m===c));return s===null||!jn(t)||!a?!1:!(r.title==="first-journey"&&r.coast_to_coast==="first"?o.includes(!0):o[s])}function Ye(e,t,o,{seat:s,hand:r},a){let i=({id:u})=>mt(o,u)===s,c=e.tracks.flatMap(u=>{let{between:d,length:h}=u;if(i(u))return{between:d,cost:0,track:u};let g=X(t,u),y=2*Math.max(0,h-Wn(r,g))+(g==="grey"?1:2);return Qe(o,s,u)?{between:d,cost:Lc*h+y,track:u}:[]}),m=e.cities.flatMap(({id:u,coast:d})=>d?{between:[u,` ${d}`],cost:0}:[]);return a.map(u=>{let d=u===ie,h=d?[...c,...m]:c,[g,y]=d?[" west"," east"]:e.ticketById[u].between,w=Go(g,y,I=>h.filter(({between:T})=>T.includes(I))),f=(w??[]).flatMap(I=>I.track??[]),_=f.filter(I=>!i(I)),x=_.reduce((I,{length:T})=>I+T,0),D=d?[w?.at(0),w?.at(-1)].flatMap(I=>I?.between[0]??[]):[g,y];return{id:u,name:d?n("Coast to coast"):e.ticketName(u),ends:D.map(I=>e.cityById[I]),way:f,needed:_,trains:w&&x<=o.trains_left[s??0]?x:1/0}})}var Fo=e=>e.toSorted((t,o)=>t.trains-o.trains||0);var Dn={mine:2600,coast:3800,theirs:1800},Cc=14,Uo=class{#t=[];#e=0;constructor(t,o){this.shown=t,this.map=o,this.#e=t.game.last_event_seq}get#o(){let{events:t,game:o}=this.shown;for(let i of t.filter(({seq:c})=>c>this.#e&&c<=o.last_event_seq))this.#e=i.seq,i.type==="ticket_completed"?this.#n(i.seat,i.data.ticket):i.type==="coast_bonus_earned"&&this.#n(i.seat,ie);let[s]=this.#t;if(!s)return;let r=o.state,[a]=Ye(ft(this.map),o,r,{seat:s.seat,hand:{}},[s.id]);return{key:s,goal:a,isMine:s.seat===o.you,name:N(o,s.seat)}}line(){let t=this.#o;return t?.goal.way.length?J(t.key,ua(t.goal.way,t.goal.ends[0].id)):p}view(){let t=this.#o;return l`<div class="celebration" role="status">
      ${t?J(t.key,Nc(t)):p}
    </div>`}#n(t,o){t!==null&&this.#t.push({seat:t,id:o})===1&&this.#s()}#s(){let[{seat:t,id:o}]=this.#t,s=o===ie?Dn.coast:Dn.mine;setTimeout(()=>{this.#t.shift(),this.#t.length&&this.#s(),L()},t===this.shown.game.you?s:Dn.theirs)}};function Nc({goal:e,isMine:t,name:o}){let s=e.id===ie,[r,a]=e.ends.map(m=>m.name),i=s?n("Coast to coast!"):n("Ticket complete!"),c=s?n("{name} joined the coasts",{name:o}):n("{name} completed a ticket",{name:o});return l`
    <div class="party ${t?"mine":""} ${s?"coast":""}">
      ${Array.from({length:t?Cc:0},()=>l`<i></i>`)}
      <p>
        ${M(s?"flag":"ticket")}<strong>${t?i:c}</strong>
        <span>${n("{one} – {other}",{one:r,other:a})}</span>
      </p>
    </div>
  `}var Rc=400;function Xe(e,t){if(!e.game.allows_hints)return p;let o=()=>JSON.stringify([e.staged,e.drafts.get("plan")]),s=async()=>{let r=o();e.hintAwaitedAt=e.game.version;let a=await Bc(e).finally(()=>e.hintAwaitedAt=null);if(a.version!==e.game.version||e.isSending)return;if(!a.actions)throw new yt({status:500,detail:n("The coach is stuck. Ask again.")});if(o()!==r)return K(n("Your hint is ready. Tap Hint when you want it."));let i=a.win_chance;t(a.actions,i===null?"":n("Your chance to win: {chance}.",{chance:lo(i)})),e.settle()};return z("lightbulb",n("Hint"),s)}async function Bc(e){let t=await b("POST /v1/games/{game_id}/hints",e.where);for(;t.status==="pending"&&t.version===e.game.version;){await xt(Rc),e.signal.throwIfAborted();let o={...e.where,hint_id:t.id};t=await b("GET /v1/games/{game_id}/hints/{hint_id}",o)}return t}var Yc=5,Wc={title:n("Swap your tickets?"),text:n("All your open tickets go under the deck, and you get two new ones. That is your turn."),yes:n("Swap")};function fa(e,t,o,s){let r=m=>e.game.legal_actions.filter(u=>u.type===m),a=(m,u,d="")=>r(m).length?Zt(e,u,r(m),`wraps ${d}`):p,i=()=>kt(Wc,()=>e.sendTurn(r("swap_tickets"))),c=o?n("You can pay for {route}, in the ring. Tap a route to claim it, or draw.",{route:o.name}):ae(e.game).length?n("Draw cards for the gold way, or tap any route."):n("You cannot afford a route yet.");return[lt(e,n("Your turn"),t.staged.remark||c),l`
      ${Xe(e,t.followHint)} ${s} ${zt(e)}
      <span class="actions push">
        ${a("draw_tickets",n("Draw tickets"))}
        ${r("swap_tickets").length?v(n("Swap tickets"),i,{kind:"wraps",disabled:e.isBusy}):p}
        ${a("draw_cards",n("Draw cards"),o?"":"primary")}
        ${a("pass",n("Pass"),"primary")}
      </span>
    `]}function ga(e,t,o){let{game:s}=e,{claim:r,ways:a}=t,i=Be(s,s.state,o),c=r&&a.length>1?$("Choose {count} way to pay.","Choose one of {count} ways to pay.",a.length):!r&&a.length?`${i} ${n("To take the route beside it, tap the cards below.")}`:i;return[lt(e,o.name,t.staged.remark||c),[z("arrow-left",n("Back"),()=>t.pickRoute(null)),a.length?Zt(e,n("Claim"),r?[r]:[],"primary push"):p]]}function ya(e,t){let{ways:o,claim:s,layout:r,track:a}=t,i=o.some(({route:m})=>m!==a?.id),c=o.map(m=>{let u=r.trackById[m.route],d=X(e,u),h=l`<span>${Nn(m.cards)}</span
      >${i?jo(d,u.length):p}`;return v(h,()=>t.pickWay(m),{kind:"payment",label:n("Pay {cards} for the {route}",{cards:ht(m.cards),route:Bo[d]}),pressed:m===s})});return l`<div class="payments" role="group" aria-label=${n("Ways to pay")}>
    ${o.length<Yc?l`<small>${n("Pay with")}</small>`:p}${c}
  </div>`}function wa(e,t){let{kept:o,staged:s}=t,r=$("Keep {count} ticket","Keep {count} tickets",o.length);return[lt(e,n("Keep at least one ticket"),s.remark||n("One that you never complete costs nothing.")),[Xe(e,t.followHint),Zt(e,r,o.length?[{type:"keep_tickets",tickets:o}]:[],"primary push")]]}var $a=(e,t)=>t.flatMap(o=>jc(ft(e),o)??[]);function jc({trackById:e,ticketName:t},o){switch(o.type){case"cards_drawn":return o.data.cards?n("drew {cards}",{cards:ht(Yo(o.data.cards))}):$("drew {count} card","drew {count} cards",o.data.count);case"route_claimed":return n("claimed {route}",{route:e[o.data.route].name});case"tickets_offered":return $("drew {count} ticket","drew {count} tickets",o.data.count);case"tickets_kept":return $("kept {count} ticket","kept {count} tickets",o.data.count);case"tickets_swapped":return n("swapped tickets");case"ticket_completed":return n("completed the ticket {ticket}",{ticket:t(o.data.ticket)});case"ticket_replaced":return o.data.ticket&&n("got the ticket {ticket}",{ticket:t(o.data.ticket)});case"coast_bonus_earned":return n("joined the two coasts");case"passed":return n("passed");default:return}}var ba=(e,{type:t})=>t==="deck_refilled"?n("The discards were shuffled into a new deck."):void 0;function qo(e,[t]){let{trackById:o,ticketName:s}=ft(e);switch(t.type){case"claim_route":return n("claiming {route} with {cards}",{route:o[t.route].name,cards:ht(t.cards)});case"keep_tickets":return n("keeping {tickets}",{tickets:U(t.tickets.map(s))});case"draw_cards":return n("drawing cards");case"draw_tickets":return n("drawing tickets");case"swap_tickets":return n("swapping tickets");default:return n("passing")}}var Ko=class{constructor(t,o){this.shown=t,this.layout=o,this.staged=t.staged??{},this.offered=t.game.state.my_offered_tickets}get track(){return this.layout.trackById[this.staged.route??""]}get ways(){let{track:t,shown:o}=this;return t?[t.id,t.twin].flatMap(s=>ae(o.game,[s])):[]}get claim(){let t=this.ways.filter(({route:o})=>o===this.staged.route);return t.find(({cards:o})=>ht(o)===this.staged.cards)??t.at(0)}get kept(){return this.offered.filter((t,o)=>this.isKept(o))}isKept=t=>!this.staged.dropped?.includes(t);pickRoute(t){this.shown.staged=t&&t!==this.staged.route?{route:t}:void 0}pickWay({route:t,cards:o},s){this.shown.staged={route:t,cards:ht(o),remark:s}}toggleTicket(t){let o=this.offered.flatMap((s,r)=>this.isKept(r)===(r===t)?r:[]);this.shown.staged={dropped:o}}followHint=([t],o)=>{let s=`${n("The coach suggests {move}.",{move:qo(this.layout.map,[t])})} ${o}`;if(t.type==="claim_route")this.pickWay(t,s),Nt(this.layout.trackById[t.route].course);else{let r=t.type==="keep_tickets"?t.tickets:[],a=this.offered.flatMap((i,c)=>r.includes(i)?[]:c);this.shown.staged={dropped:a,remark:s}}}};var Vo=class{constructor(t,o){this.planning=t,this.layout=o,this.game=t.shown.game,this.state=this.game.state;let s=t.steps.flatMap(a=>a.type==="claim_route"?o.trackById[a.route]:[]),{you:r}=this.game;this.tracks=s.filter(({id:a,twin:i})=>mt(this.state,a)===void 0&&mt(this.state,i)!==r)}toggle(t){let{tracks:o,game:s,state:r}=this;if(o.includes(t))return this.#e(o.filter(i=>i!==t));if(!Qe(r,s.you,t))return Be(s,r,t);let a=o.findIndex(({id:i})=>i===t.twin);return this.#e(a<0?[...o,t]:o.with(a,t))}add(t){let o=({id:a})=>!this.tracks.some(i=>[i.id,i.twin].includes(a)),s=a=>+(X(this.game,a)==="grey"),r=t.filter(o).toSorted((a,i)=>s(a)-s(i));this.#e([...this.tracks,...r])}controls(t){let{tracks:o}=this,s=$("Your plan: {count} route","Your plan: {count} routes",o.length),r=this.#t()??(t||n("Tap routes or a ticket. Cards are drawn for you until each is claimed."));return this.planning.controls(s,r,ka(o),{isSound:!this.#t(),isRemark:t!==""})}whyStopped=(t,o)=>{if(t.type!=="claim_route")return;let{name:s,id:r}=this.layout.trackById[t.route],a=mt(this.state,r);return o==="route_taken"&&a!==void 0?n("{name} took {route}.",{name:N(this.game,a),route:s}):o==="owns_twin"?n("You already have the other half of {route}.",{route:s}):o==="not_enough_trains"?n("You have too few trains for {route}.",{route:s}):void 0};#t(){let t=this.state.trains_left[this.game.you??0],o=this.tracks.findIndex(({length:s})=>(t-=s)<0);if(!(o<0))return n("Your trains run out at step {step}, {route}.",{step:o+1,route:this.tracks[o].name})}#e(t){return this.planning.steps=ka(t),""}},ka=e=>e.map(({id:t})=>({type:"claim_route",route:t}));var Hn=2;function Zo(e,t,o={}){let{game:s,state:r,news:a,verdict:i}=t,c=ft(e),{goals:m=Dc(c,t),chosen:u=[],planned:d=[]}=o,h=k=>k.map(E=>c.trackById[E]),[g,y]=[i?.played,i?.better].map((k=[])=>h(k.flatMap(E=>E.type==="claim_route"?E.route:[]))),w=i?[]:m.flatMap(k=>k.trains<1/0?k.way:[]),f=new Set([...w,...h([...u,...d]),...g,...y]),_=new Map(a.flatMap(({event:k,delay:E})=>k.type==="route_claimed"?[[k.data.route,E]]:[])),x=c.tracks.filter(({id:k})=>mt(r,k)===void 0||_.has(k)),D=k=>m.filter(({ends:E})=>E.includes(k)),I=({route:k,seat:E})=>{let[O,C]=[c.trackById[k],_.get(k)],P=la(O,E,E===(i?.seat??s.you??E));return C===void 0?P:Se(C,S(O),[re("fresh-route",[O]),P])},T=A`
    ${re("way",w)} ${re("chosen-route",h([...u,...d]))}
    <g class="wide-marks">${Lo(g,y)}</g> ${o.glow}
    ${re("roadbed",x)} ${re("roadbed wanted",x.filter(k=>f.has(k)))}
    ${x.map(k=>ca(k,X(s,k),f.has(k)))}
    ${gt(r.claims,({route:k})=>k,I)}
    ${c.cities.map(k=>ma(k,{isWanted:D(k).length>0,numbers:D(k).map(({number:E})=>E).filter(Boolean).join("·"),showsCoast:jn(s)}))}
    ${h(d).map((k,E)=>Oe(S(k),E+1,"step large"))}
  `,G=h(r.claims.map(({route:k})=>k));return{map:e,ground:c.ground,description:n("The board. Routes claimed: {claimed} of {all}.",{claimed:G.length,all:e.routes.length}),drawing:T,cityRadius:Le,names:[...Co(g,y),...c.cities.map(k=>({at:k.at,text:k.name,wanted:D(k).length>0}))],keepClear:Ct([...f],Rt-4),betterClear:Ct([...c.tracks,...G],Rt-4),targets:[],chapter:`${s.status} ${i?.version}`}}function Dc(e,{game:t,state:o,secrets:s,verdict:r}){let a=s?.title==="first-journey"?s:null,i=r?.seat??t.you,c={seat:i,hand:a?.hands[i??-1]??o.my_hand},m=Ye(e,t,o,c,a?.tickets[i??-1]??o.my_tickets);return Fo(m).slice(0,Hn).map((u,d)=>({...u,number:String(d+1)}))}function _a(e,{name:t,number:o,needed:s,trains:r},{isShown:a,isPressed:i,mark:c},m){let u=s.map(w=>jo(X(e,w),w.length)),h=r===1/0?n("out of reach"):r?null:n("already joined"),g=l`
    <span class="stub">${c??(o||M("flag"))}</span>
    <span class="journey">${t}</span>
    <span class="needs">${h?l`<small>${h}</small>`:u}</span>
  `,y=h?n("{ticket}, {standing}",{ticket:t,standing:h}):$("{name}, {count} train to go","{name}, {count} trains to go",r,{name:t});return v(ye(g,y),m,{kind:`ticket ${a?"shown":""}`,pressed:i})}var zo=(e,t,{completed_tickets:o,coast_bonus:s},r,a)=>l`
  <ul class="plain everyones-tickets" aria-label=${n("Everyone's tickets")}>
    ${t.seats.map(({seat:i})=>{let c=[...o[i].map(e.ticketName),...s[i]?[n("Coast to coast")]:[]],m=r(i).map(e.ticketName);return l`<li>
        ${st(t,i)} ${a?.(i)}
        <span class="stubs">
          ${c.map(u=>va("done","check",n("completed"),u))}
          ${m.map(u=>va("","ticket",n("not completed"),u))}
          ${c.length+m.length?p:l`<small>${n("No tickets")}</small>`}
        </span>
      </li>`})}
  </ul>
`,va=(e,t,o,s)=>l`<span class=${e}
    ><span role="img" aria-label=${o}>${M(t)}</span>${s}</span
  >`;var Jo=class{#t=null;#e={};#o="";constructor(t,o){this.shown=t,this.map=o,this.planning=new Re(t,()=>1),this.celebration=new Uo(t,o)}scene(t){let{shown:o,planning:s}=this,{game:r}=o,{state:a,layout:i,picks:c,plan:m,drawn:u,suggested:d}=this.#n,h=m.tracks.map(({id:x})=>x),g=c.track&&!s.isOpen?[c.track.id]:[],y={goals:u,chosen:g,planned:h,glow:this.celebration.line()},w=Zo(this.map,{game:r,state:a,news:t},y);if(r.status!=="running"||c.offered.length)return w;let f=i.tracks.map(x=>({...x,label:`${x.name}, ${Bo[X(r,x)]}. ${Be(r,a,x)}`,chosen:(s.isOpen?h:g).includes(x.id)}));return{...w,targets:f,choose:x=>{s.isOpen?this.#o=x?m.toggle(i.trackById[x]):"":o.isSending||c.pickRoute(x)},beacon:d&&!c.track?S(d):void 0}}dock(){let{shown:t,planning:o}=this,{game:s}=t,r=this.#n,{state:a,layout:i,picks:c,plan:m}=r;if(s.status!=="running"){let{secrets:g}=t;return zo(i,s,a,y=>g?.title==="first-journey"?g.tickets[y]:[])}let[u,d]=this.#c(r),h=c.ways.length>0&&!o.isOpen;return l`
      ${o.stoppedNote(m.whyStopped)} ${u}
      ${t.mySeat?[h?ya(s,c):this.#a(r),Wo(a.my_hand,this.#r)]:p}
      <div class="actions">${d}</div>
    `}overlay=()=>this.celebration.view();get#n(){let{game:t,isMyTurn:o,guidance:s}=this.shown,[r,a]=[t.state,ft(this.map)],i=new Ko(this.shown,a),c=I=>Ye(a,t,r,{seat:t.you,hand:r.my_hand},I),m=Fo(c(r.my_tickets)),u=i.offered.length?c(i.offered):m,d=c(ha(a,t,r)&&!i.offered.length?[ie]:[]),h=this.#s([...m.map(({id:I})=>I),...i.offered]),g=[...u.map(I=>({...I,number:h[I.id]})),...d.map(I=>({...I,number:""}))],y=g.filter(({id:I})=>I===this.#t),w=i.offered.length?g.filter((I,T)=>i.isKept(T)):g.slice(0,Hn),f=t.status!=="running"?[]:y.length&&!i.offered.length?y:w,_=f.flatMap(I=>I.trains<1/0?I.needed:[]),D=o&&s===null&&!this.planning.isOpen&&!i.staged.remark?_.find(({id:I})=>ae(t,[I]).length):void 0;return{state:r,layout:a,picks:i,plan:new Vo(this.planning,a),goals:g,drawn:f,suggested:D}}#s(t){let o=Object.entries(this.#e).filter(([a])=>t.includes(a)),s=this.#e=Object.fromEntries(o),r=1;for(let a of t.filter(i=>!s[i])){for(;Object.values(s).includes(String(r));)r++;s[a]=String(r)}return s}get#r(){let{events:t,game:o}=this.shown,s=t.findLast(({type:r,seat:a,seq:i})=>a===o.you&&i<=o.last_event_seq&&["cards_drawn","route_claimed"].includes(r));return Yo(s?.type==="cards_drawn"?s.data.cards??[]:[])}#c({picks:t,plan:o,suggested:s}){let{shown:r,planning:a}=this;return a.isOpen?o.controls(this.#o):(this.#o="",r.isMyTurn&&t.offered.length?wa(r,t):t.track?ga(r,t,t.track):r.isMyTurn?fa(r,t,s,a.button()):[Ce(r),[a.button(),zt(r),Je(r)]])}#a({picks:t,plan:o,goals:s,drawn:r}){let a=t.offered.length>0,i=s.map((c,m)=>{let u=r.includes(c),d=()=>a?t.toggleTicket(m):(this.#t=c.id===this.#t&&!this.planning.isOpen?null:c.id,this.planning.isOpen&&o.add(c.needed),Nt(c.ends.map(({at:g})=>g))),h=a?{isShown:u,isPressed:u,mark:[c.number,M(u?"check":"x")]}:{isShown:u,isPressed:c.id===this.#t};return _a(this.shown.game,c,h,d)});return l`<div
      class="tickets"
      role="group"
      aria-label=${a?n("Tickets to keep"):n("Your tickets")}
    >
      ${i}
    </div>`}};var xa=()=>l`
  <p>
    ${n("Two to four players claim railway routes with coloured cards, to join the cities on their secret tickets. You start with 20 trains, four cards and two tickets.")}
  </p>
  <h2>${n("On your turn, do one thing")}</h2>
  <ul>
    ${It(n("Draw two cards."),n("You may hold any number."))}
    ${It(n("Claim a free route."),n("It can be anywhere on the board. Pay one card of its colour for each of its spaces. A grey route takes any colour, but all of one. Of two routes side by side, you may own only one."))}
    ${It(n("Draw two tickets."),n("Keep one or both. A ticket that you never complete costs nothing."))}
  </ul>
  <p>${n("Each colour has a shape too, which is the same on its cards and on its routes.")}</p>
  <h2>${n("Tickets")}</h2>
  <p>
    ${n("A ticket is complete as soon as your own routes join its two cities, by any path. Everyone is shown it, you score a point, and you are dealt another.")}
    ${n("The board shows a shortest way in gold, but you need not follow it.")}
  </p>
  <h2>${n("The end")}</h2>
  <p>
    ${n("The game ends when someone completes a sixth ticket or places their last train, or when nobody claims routes any more. The most points win. Equal scores go to the longer continuous route, and if that is equal too, the place is shared.")}
  </p>
  <h2>${n("The published rules")}</h2>
  <p>${n("A table that plays by them differs like this:")}</p>
  <ul>
    <li>${n("Twelve cards are locomotives, which stand for any colour. No route is grey.")}</li>
    <li>${n("In place of drawing tickets, you may swap all your open ones for two new ones.")}</li>
    <li>${n("Joining a west city (W) to an east city (E) counts as a completed ticket, once.")}</li>
    <li>
      ${n("The first to six tickets takes the Golden Ticket and wins outright. Ties are not broken.")}
    </li>
  </ul>
`;var Hc=6,Oa={play:(e,t)=>new Jo(e,t),scene:Zo,rules:xa,lesson:na,deeds:$a,milestone:ba,turnInWords:qo,details(e,{game:t,state:o,secrets:s}){let r=s?.title==="first-journey"?s:null,a=i=>r||i===t.you;return zo(ft(e),t,o,i=>a(i)?r?.tickets[i]??o.my_tickets:[],i=>a(i)?Wo(r?.hands[i]??o.my_hand):p)},figures({options:e},{scores:t,completed_tickets:o,trains_left:s,card_counts:r},a){let c=e.title==="first-journey"&&e.coast_to_coast==="first"?o[a].length:t[a],m=t[a]-c,[u,d]=[s[a],r[a]];return[Gn("ticket",l`<b>${c}</b>/${Hc}${m?`+${m}`:""}`,$("{count} point","{count} points",t[a])),Gn("train-front",u,$("{count} train left","{count} trains left",u)),Gn("copy",d,$("{count} card","{count} cards",d))]},resultColumns(e,{scores:t,coast_bonus:o,longest_routes:s}){let r=[{heading:n("Points"),cells:t}];return o.includes(!0)&&r.push({heading:n("Coasts"),cells:o.map(a=>a?n("Yes"):n("No"))}),s&&Ta(e)&&r.push({heading:n("Longest route"),cells:s}),r},resultNote(e,{scores:t,golden_ticket:o,longest_routes:s}){return o!==null&&o===e.you?n("You took the Golden Ticket."):o!==null?n("{name} took the Golden Ticket.",{name:N(e,o)}):!Ta(e)||!s?void 0:t.some((a,i)=>t.some((c,m)=>a===c&&s[i]!==s[m]))?n("The longer route broke a tie."):n("The longest route only breaks ties.")}},Ta=({options:e})=>e.title==="first-journey"&&e.tie_break!=="none",Gn=(e,t,o)=>l`<span role="img" title=${o} aria-label=${o}>${M(e)}${t}</span>`;var Gc={usa:["0,0 1,0 0,1 -1,1 -1,2 -2,2 -2,3 -1,3 -2,4 -3,4 -3,5 -2,5 -1,4 -1,5 -2,6 -3,6 -4,7 -3,7","-4,8 -3,8","-4,9 -3,9","2,0 1,1 2,1 3,1 1,2 2,2 3,2 2,3 3,3","1,4 0,5","0,6 1,5 2,5 1,6 2,6 1,7 0,7","-2,8 -1,8 -2,9 -1,9 -2,10 -1,10","13,3 13,4 12,4 12,5 11,5 11,6 10,6 10,7 9,7 9,8 8,8 8,9 7,9"],europe:["-4,8 -5,9 -4,9 -5,10 -4,10 -3,9","-3,10 -2,10 -2,9 -1,9 -1,8 0,8 0,9 1,8 1,9 2,8","7,6 6,7 7,7 6,8 7,8 6,9 5,9"]};function Sa(e){let t=Gc[e.map.key]?.map(m=>m.split(" ")),o=({between:m})=>t?.some(u=>m.every(d=>u.includes(d)))??!0,s=e.edges.filter(({cost:m})=>m>1),[r,a]=[s.filter(o),s.filter(m=>!o(m))],i=Fc(e,a),c=r.map(m=>`M${j(S(m))}h0`).join("");return{under:A`
      <path class="foothills" d=${c} />
      <path class="river-bank" d=${i} /><path class="river" d=${i} />
    `,over:[a.map(Uc),r.toSorted((m,u)=>S(m).y-S(u).y).map(qc)]}}function Fc(e,t){let o=new Map;for(let r of t){let[a,i]=r.between.map(m=>e.edgesAt[m].flatMap(({between:u})=>u)),c=a.filter(m=>i.includes(m)&&!r.between.includes(m));for(let m of c){let u=[...r.between,m].sort().join(),d=S({from:S(r),to:e.spots[m]},1/3);o.set(u,{centre:d,fords:[...o.get(u)?.fords??[],S(r)]})}}return[...o.values()].flatMap(({centre:r,fords:[a,...i]})=>(i.length?i:[r]).map(c=>`M${j(a)}Q${j(r)} ${j(c)}`)).join("")}var Uc=e=>A`
  <g class="bridge" transform="translate(${j(S(e))}) rotate(${pt(e.from,e.to)})">
    <rect x="-7.5" y="-1.9" width="15" height="3.8" rx="1" />
  </g>
`;function qc(e){let t=S(e),o=.95+.12*Math.sin(Y(t,{x:0,y:0}));return A`<g class="peak" transform="translate(${j(t)}) scale(${o.toFixed(2)})">
    <path class="lit" d="M-10.5 6L-5.5-2L-4-.5L0-9L10.5 6Z" />
    <path class="shaded" d="M0-9L10.5 6H3L.6 1L2-2.5Z" />
    <path class="snow" d="M0-9L3.4-4.1L1.6-4.6L.2-2.8L-1.2-4.6L-2.4-3.9Z" />
  </g>`}var Aa=10,Fn=8,Ia={blue:"M0-8.5A8.5 8.5 0 1 0 0 8.5A8.5 8.5 0 1 0 0-8.5Z",green:"M0-10L10 7.5H-10Z",orange:"M-7.5-7.5H7.5V7.5H-7.5Z",red:"M0-10.5L10.5 0L0 10.5L-10.5 0Z",yellow:"M0-10L9.5-3L6 8H-6L-9.5-3Z"},Un=e=>pe([e],()=>{let{under:t,over:o}=Sa(e);return A`
      ${t} ${Bt("plain-lines",e.edges)}
      <path class="points" d=${rt(Object.values(e.spots).map(ne))} />
      ${o}
    `}),Bt=(e,t)=>A`<path class=${e} d=${rt(t)} />`;function Ma(e){let t=(s,r=.25,a=.75)=>({from:S(s,r),to:S(s,a)}),o=e.flatMap(s=>s.cost>1?[t(s,.12,.24),t(s,.76,.88)]:t(s));return Bt("openings",o)}var to=(e,t,o="")=>A`
  <g class="rails seat-${e} ${o}">${Bt("sleepers",t)}${Bt("bed",t)}${Bt("shine",t)}</g>
`,Ea=(e,t,o)=>Se(o,S(t),A`${Bt("fresh-rail",[t])}${to(e,[t])}`),qn=e=>Oe(S(e),e.cost,e.cost>1?"price costly":"price"),Kn=({at:e,colour:t},{isWanted:o,isDealt:s,seat:r})=>A`
  <g class="city hue-${t} ${s?"":"left-out"} ${o?"wanted":""}" transform="translate(${j(e)})">
    ${o?A`<circle class="ring ${r===void 0?"":`seat-${r}`}" r="15.5" />`:null}
    <path d=${Ia[t]} />
  </g>
`,Qo=(e,t,o="")=>A`
  <g class="marker seat-${t} ${o}" transform="translate(${j(e)})">
    <circle r="12" /><text>${_e(t)}</text>
  </g>
`,Vn=e=>l`<svg class="sign hue-${e}" viewBox="-12 -12 24 24" aria-hidden="true">
    <path d=${Ia[e]} />
  </svg>`;function Zn({lattice:e,state:t,stepsAt:o}){return e.citiesOf(t.my_cities).map(s=>({city:s,costTo:da(s.point,o)}))}function Pa(e){let{lattice:t,network:o,start:s}=e,r=Zn(e),a=[...e.openPoints,...e.isPlan&&e.marker?[e.marker]:[]];function i({between:c,cost:m}){let[u,d]=o.has(c[0])?c:c.toReversed(),h=r.filter(({costTo:f})=>s&&f(d)+m<=f(s)),g=t.edgeName([u,d]),y=m>1?n("Costly rail {where}",{where:g}):n("Rail {where}",{where:g}),w=U(h.map(({city:f})=>f.name));return w?n("{rail}, towards {cities}",{rail:y,cities:w}):y}return[...a.map(c=>({id:c,from:t.spots[c],to:t.spots[c],label:n("Marker at {place}",{place:t.placeName(c)}),chosen:c===e.marker})),...[...e.rails,...e.openEdges].map(c=>({...c,label:i(c),chosen:e.rails.includes(c)}))]}var La=({colour:e,name:t},o)=>l`<span class="standing">${Vn(e)}${o}</span
    ><span class="place">${t}</span>`;function Ca(e,t){let o=e.isPlan?e.emptied:e,s=Zn(o).map(({city:r,costTo:a})=>{let i=o.start===null?null:a(o.start),[c,m]=Vc(r.name,i,e.isPlan&&e.network.has(r.point));return v(ye(La(r,c),m),()=>t(r),{kind:`city-card ${i===0?"done":""}`})});return l`<div class="city-cards" role="group" aria-label=${n("Your cities")}>${s}</div>`}function Vc(e,t,o){return t===0?[M("check"),n("{city}, joined",{city:e})]:o?[[t,M("route")],n("{city}, in your plan",{city:e})]:t===null?[p,e]:[t,$("{city}, {count} away","{city}, {count} away",t,{city:e})]}var Na=(e,t,o)=>l`
  <div class="city-cards">
    ${e.citiesOf(t).map(s=>{let r=o.has(s.point),a=l`<span
        class=${r?"gained":"lost"}
        role="img"
        aria-label=${r?n("joined"):n("not joined")}
        >${M(r?"check":"x")}</span
      >`;return l`<div class="city-card ${r?"done":""}">${La(s,a)}</div>`})}
  </div>
`,Xo=(e,t,o)=>l`
  <ul class="plain">
    ${o.map((s,r)=>s.length?l`<li>
            ${st(t,r)}
            <span class="city-names">
              ${e.citiesOf(s).map(({colour:a,name:i})=>l`<span>${Vn(a)}${i}</span> `)}
            </span>
          </li>`:p)}
  </ul>
`;var tn=40,Zc=[n("east"),n("south-east"),n("south"),n("south-west"),n("west"),n("north-west"),n("north"),n("north-east")],Ra=(e,t)=>Zc[Math.round(pt(e,t)/45+8)%8],at=e=>e.toSorted().join("_"),zn=class{constructor(t,o){let s={x:tn,y:tn*o};this.map=t,this.spots=Object.fromEntries(t.points.map(({id:r,x:a,y:i})=>[r,{x:a*s.x,y:i*s.y}])),this.edges=t.edges.map(({between:r,cost:a})=>{let[i,c]=r.map(m=>this.spots[m]);return{id:at(r),between:r,cost:a,from:i,to:c}}),this.cities=t.cities.map(r=>({...r,at:this.spots[r.point]})),this.edgeById=Object.fromEntries(this.edges.map(r=>[r.id,r])),this.cityById=new Map(this.cities.map(r=>[r.id,r])),this.edgesAt=Object.fromEntries(t.points.map(({id:r})=>[r,[]]));for(let r of this.edges)for(let a of r.between)this.edgesAt[a].push(r);this.ground={bounds:qt(Object.values(this.spots),.55*tn),reach:14,leastNameSize:10,unit:s,links:this.edges,fingerScale:1.1}}edge=t=>this.edgeById[at(t)];citiesOf=t=>t.flatMap(o=>this.cityById.get(o)??[]);nearestCity=t=>Pt(this.cities,({at:o})=>Y(o,t));placeName(t){let o=this.spots[t],s=this.nearestCity(o);if(s.point===t)return s.name;let[[r,a],[i,c]]=[t,s.point].map(u=>u.split(",").map(Number)),m=Math.max(...[r-i,a-c,r+a-i-c].map(Math.abs));return n("{steps} {way} of {city}",{steps:m,way:Ra(s.at,o),city:s.name})}edgeName([t,o]){let[s,r]=[this.spots[t],this.spots[o]],a=Ra(s,{x:r.x,y:s.y+(r.y-s.y)*(tn/this.ground.unit.y)});return n("from {place}, going {way}",{place:this.placeName(t),way:a})}},tt=Do({upright:1.6,wide:1},e=>e.points,(e,t)=>new zn(e,t));function en({rails:e,completion_rails:t},o){let s=t.filter(r=>r.seat===o);return new Set([...e,...s].map(({edge:r})=>at(r)))}function ce(e,t,o){let s=new Set(o?[o]:[]);for(let r of s)for(let{id:a,between:i}of e.edgesAt[r])if(t.has(a))for(let c of i)s.add(c);return s}var zc=199,et=e=>({marker:e.find(t=>t.type==="place_marker")?.point??null,rails:e.flatMap(t=>t.type==="place_rail"?at(t.edge):[])}),eo=class e{rails=[];constructor(t,o,s,{marker:r,rails:a},i){this.lattice=t,this.state=o,this.seat=s,this.isPlan=i;let c=o.markers[s];this.needsMarker=c===null,this.marker=this.needsMarker&&!o.markers.includes(r)?r:null,this.start=c??this.marker,this.track=en(o,s),this.network=ce(t,this.track,this.start);let m=a.map(u=>t.edgeById[u]);for(let u;u=m.find(d=>this.#t(d));)this.rails.push(u),this.track.add(u.id),this.network=ce(t,this.track,this.start)}get isEmpty(){return!this.marker&&!this.rails.length}get spent(){return this.rails.reduce((t,{cost:o})=>t+o,0)}get hasJoinedAll(){return this.lattice.citiesOf(this.state.my_cities).every(({point:o})=>this.network.has(o))}get budget(){return this.rails.length>=zc?0:this.isPlan?1/0:this.state.phase==="completing"?this.hasJoinedAll?0:1/0:this.state.budget-this.spent}get openPoints(){return!this.needsMarker||this.isPlan&&this.marker?[]:Object.keys(this.lattice.spots).filter(t=>!this.state.markers.includes(t))}get openEdges(){let t=[...this.network].flatMap(o=>this.lattice.edgesAt[o]);return[...new Set(t)].filter(o=>this.#t(o))}get steps(){let t=this.rails.map(({between:o})=>({type:"place_rail",edge:o}));return this.marker?[{type:"place_marker",point:this.marker},...t]:t}toggled(t){let o=this.rails.map(r=>r.id);if(t in this.lattice.spots)return{marker:t===this.marker?null:t,rails:o};let s=o.includes(t);return{marker:this.marker,rails:s?o.filter(r=>r!==t):[...o,t]}}towards(t){if(this.start===null||this.openPoints.length)return this.toggled(t);let o=(Go(this.start,t,this.stepsAt)??[]).filter(({cost:a})=>a),s=this.rails.map(({id:a})=>a),{budget:r}=this;for(let{id:a,cost:i}of o)(r-=i)>=0&&s.push(a);return{marker:this.marker,rails:s}}stepsAt=t=>this.lattice.edgesAt[t].map(({id:o,between:s,cost:r})=>({id:o,between:s,cost:this.track.has(o)?0:r}));get emptied(){return new e(this.lattice,this.state,this.seat,et([]),this.isPlan)}get undone(){return et(this.steps.slice(0,-1))}#t({id:t,between:o,cost:s}){return o.some(a=>this.network.has(a))&&!this.track.has(t)&&s<=this.budget}};var on=n("That is your turn. Press Send turn."),Ba={map:"usa",welcome:n("You have five secret cities, named in gold. Join them all with rails before the bot joins its own five."),steps:[[n("Your railway starts at a marker, which can go anywhere. Tap the blue ring."),n("Good. Now press Place marker.")],[n("Each turn you lay one or two rails. Green lines show where they can go. Tap the ring, and then the next one."),n("You have reached St. Louis, so it has a tick. Press Send turn.")],[n("A river! A bridge is hard work, so it takes your whole turn. Tap the ring."),on],[n("The number on each city below says how far away it is. Reach Memphis, and start towards Winston."),n("Your two rails can go in different places. Press Send turn.")],[n("A mountain takes a whole turn too, like a river. Cross it to Winston."),on],[n("Your last two cities are far to the west. But the bot has built that way, which brings them nearer. Head for its rails."),on],[n("Rails belong to everyone. Join yours to the bot's."),n("Now you can build from the bot's whole railway too. Press Send turn.")],[n("You can build from any rail that you are joined to. Reach San Francisco, and start towards Helena."),on],[n("Two more rails, and all five of your cities are joined!"),n("That joins them all. Press Send turn.")]],farewell:n("The bot loses a point for each missing rail, and two for a bridge. A real game goes on until someone has no points, and whoever has most wins. Tip: tap one of your gold cities to build towards it."),targetsOf(e){let{marker:t,rails:o}=et(e);return t?[t]:o}};function Ya(e,t,{remark:o,planButton:s,stage:r}){let a=(d,h)=>{let{marker:g,rails:y}=et(d),{spots:w,edgeById:f}=t.lattice;r({marker:g,rails:y},`${Jc(d,y.length)} ${h}`),Nt(g?[w[g]]:y.map(_=>f[_].to))},[i,c]=Xc(t),m=z("undo-2",n("Undo"),()=>r(t.undone),{disabled:e.isSending}),u=t.state.phase==="completing"?p:[Xe(e,a),s,zt(e)];return[lt(e,i,o||c),[t.isEmpty?u:m,Qc(e,t)]]}function Wa({openPoints:e,budget:t}){return e.length?n("Tap a point that has no marker."):t===1?n("Tap a green line. Only a plain rail still fits this turn."):t?n("Tap a green line. A rail must touch your network."):n("No more rails fit. Tap one to pick it up again.")}function Jc(e,t){return e.some(({type:o})=>o==="end_turn")?t?n("The coach would lay only this rail, and press Continue to end the turn."):n("The coach would lay no more, and press Continue to end the turn."):n("The coach would play this.")}function Qc(e,{state:{phase:t},steps:o,budget:s,hasJoinedAll:r}){let a=(i,c,m="primary")=>Zt(e,i,c,`${m} push`);return t==="markers"?a(n("Place marker"),o):t==="building"&&s===1&&!r?a(n("Continue"),[...o,{type:"end_turn"}],""):t==="building"||r?a(n("Send turn"),o):a(n("Finish for me"),[...o,{type:"complete_for_me"}],"")}function Xc({state:e,budget:t,spent:o,isEmpty:s,hasJoinedAll:r}){if(e.phase==="markers"){let c=s?n("Tap any point. Your railway starts there."):n("Tap another point to move it.");return[n("Place your marker"),c]}let a=e.phase==="building"?n("Your turn"):o?n("Missing rails: −{spent}",{spent:o}):n("Lay your missing rails");if(r)return[a,n("That joins them all.")];if(e.phase!=="building")return[a,n("The round is over. Join your cities and your marker.")];let i=[n("That is a whole turn."),n("Lay one more rail, or stop here with Continue."),n("Lay two rails, or one over a river or mountain.")];return[a,i[t]]}var le={width:340,margin:14,lane:15};function ja(e,{scores:t,ending_score:o},s){let r=e.options.title==="transamerica"?e.options.starting_points:0,a=Math.min(0,...t),i=h=>le.margin+(r-h)/(r-a)*(le.width-2*le.margin),c=Math.ceil((r-a)/17),m=Array.from({length:r-a+1},(h,g)=>a+g),u=le.lane*t.length+8,d=t.map((h,g)=>`${N(e,g)} ${h}`).join(", ");return l`
    <svg
      class="score-track"
      viewBox="0 0 ${le.width} ${u+15}"
      role="img"
      aria-label=${n("Scores: {scores}. The game ends at {end}.",{scores:d,end:o})}
    >
      <rect
        class="out"
        x=${i(o)}
        width=${le.width-i(o)}
        height=${u}
      />
      <path class="buffers" d="M${i(o)} 0V${u}" />
      ${m.filter(h=>h%c===0).map(h=>A`
            <path class="mark" d="M${i(h)} 0V${u}" />
            <text class="figure" x=${i(h)} y=${u+8}>${h}</text>
          `)}
      ${t.map((h,g)=>{let y=le.lane*g+11;return A`<g class="token seat-${g}">
          <path class="slide" d="M${i(h+s[g])} ${y}H${i(h)}" />
          <circle cx=${i(h)} cy=${y} r="8" /><text x=${i(h)} y=${y}>${_e(g)}</text>
        </g>`})}
    </svg>
  `}function Da(e,t){let o=tt(e),s=c=>t.flatMap(m=>m.type===c?[m.data.edge]:[]),[r,a]=[s("rail_placed"),s("completion_rail_placed")];return[...t.flatMap(c=>c.type==="marker_placed"?c.data.point:[]).map(c=>n("put a marker {where}",{where:nn(o,[c])})),...r.length?[$("laid a rail {where}","laid {count} rails {where}",r.length,{where:nn(o,r.flat())})]:[],...a.length?[$("added a missing rail","added {count} missing rails",a.length)]:[]]}function Ha(e,t,o){switch(t.type){case"round_started":return n("Round {round} began.",{round:t.data.round});case"round_ended":return t.data.finishers.length?n("The round ended: {names} joined all five cities.",{names:xe(o,t.data.finishers)}):n("The round ended: the rails ran out.");case"round_scored":{let{round:s,points_lost:r}=t.data.last_round,a=r.map((i,c)=>Jn(o,c,i));return n("Round {round} was scored: {losses}.",{round:s,losses:U(a)})}default:return}}function Jn(e,t,o){if(t===e.you)return o?$("You lost {count} point","You lost {count} points",o):n("You lost nothing");let s=N(e,t);return o?$("{name} lost {count} point","{name} lost {count} points",o,{name:s}):n("{name} lost nothing",{name:s})}function Ga(e,t){let o=tt(e),s=t.find(a=>a.type==="place_marker");if(s)return n("a marker {where}",{where:nn(o,[s.point])});let r=t.flatMap(a=>a.type==="place_rail"?[a.edge]:[]);return r.length?$("a rail {where}","{count} rails {where}",r.length,{where:nn(o,r.flat())}):n("no more rails")}function nn({cities:e,spots:t,nearestCity:o},s){let r=e.filter(({point:c})=>s.includes(c)),a=new Set(s).size<s.length||s.length<=2;if(r.length&&(a||r.length>1))return n("at {cities}",{cities:U(r.map(({name:c})=>c))});let i=a?s.slice(-1):s.filter((c,m)=>m%2);return n("near {cities}",{cities:U([...new Set(i.map(c=>o(t[c]).name))])})}function sn(e,t,o,s,r){let a=o.last_round;if(!a)return p;let i=new Set(a.rails.map(({edge:u})=>at(u))),c=a.points_lost.map((u,d)=>{let h=Jn(t,d,u),g=[bt(d),l`<b class=${u?"lost":"gained"}>${u?`−${u}`:M("check")}</b>`];return v(ye(g,h),()=>r?.(d),{kind:"loss",pressed:d===s,disabled:!r})}),m=a.points_lost[s]?a.markers[s]:e.citiesOf(a.cities[s])[0].point;return l`
    <section
      class="round-end"
      aria-label=${R("of TransAmerica","Round {round}",{round:a.round})}
    >
      <div class="losses">${c}</div>
      <p class="sum" role="status">
        <b><bdi>${N(t,s)}</bdi></b> ${tl(a.completions[s].map(e.edge))}
      </p>
      ${Na(e,a.cities[s],ce(e,i,m))}
      ${ja(t,o,a.points_lost)}
    </section>
  `}function tl(e){if(!e.length)return l`<span>${n("No rail is missing.")}</span>`;let t=[1,2].flatMap(s=>{let r=e.filter(a=>a.cost===s).length;return r?l`${r} × <span class="coin ${s>1?"costly":""}">${s}</span>`:[]}),o=e.reduce((s,{cost:r})=>s+r,0);return l`<span>
    ${n("Missing rails:")} ${t[0]} ${t[1]?l`+ ${t[1]}`:p} = <b>${o}</b>
  </span>`}var Jt=({last_round:e,round:t})=>e?.round===t,oo=({you:e},{points_lost:t})=>e!==null&&t[e]?e:t.indexOf(Math.max(...t));function no(e,t,{draft:o,isOpen:s}={}){let{game:r,state:a,secrets:i,verdict:c}=t,m=tt(e);if(Jt(a)&&a.last_round)return Qn(e,r,a.last_round,oo(r,a.last_round));let u=a.cities??(i?.title==="transamerica"?i.cities:null),d=c?.seat??r.you,h=u?.[d??-1]??a.my_cities,g=en(a,d),y=ce(m,g,a.markers[d??-1]??null),w=m.edges.filter(({id:O,between:C})=>g.has(O)&&y.has(C[0])),f=a.completion_rails.filter(({seat:O})=>O===d||d===null),[_,x]=[c?.played,c?.better].map(O=>ol(m,O??[])),D=o?.rails??[],I=s&&o?o.openEdges:[],T=A`
    ${Un(m)} ${Bt("network",w)} ${Ma(I)}
    ${nl(m,t)} ${Ua(m,r,f,"missing")}
    ${to(d??0,D,o?.isPlan?"planned":"staged")}
    ${qa(m,r,h,c?null:u)} ${sl(m,t)}
    ${D.map((O,C)=>o?.isPlan?Oe(S(O),C+1,"step"):O.cost>1||a.phase==="completing"?qn(O):null)}
    ${o?.marker?Qo(m.spots[o.marker],d??0,"staged"):null}
    ${Lo(_,x)}
  `,G=[...a.rails,...f].map(({edge:O})=>m.edge(O)),k=$("The board in round {round}, with {count} rail.","The board in round {round}, with {count} rails.",a.rails.length,{round:a.round}),E=Fa(m,T,h,[...G,...D,..._,...x],[...a.markers,o?.marker]);return{...E,names:[...Co(_,x),...E.names],openings:Ct(I,Fn),description:k,chapter:`building-${a.round}-${c?.version}`,focus:[..._,...x].flatMap(({from:O,to:C})=>[O,C])}}function Qn(e,t,o,s){let r=tt(e),a=o.completions[s].map(r.edge),i=o.rails.map(({edge:d})=>r.edge(d)),c=o.cities.map((d,h)=>h===s?d:[]),m=A`
    ${Un(r)} ${Bt("finished-rails",i)} ${to(s,a,"missing")}
    ${qa(r,t,[],c)} ${Qo(r.spots[o.markers[s]],s)}
    ${a.map(qn)}
  `,u=Fa(r,m,c[s],[...i,...a],[o.markers[s]]);return{...u,keepClear:[...u.keepClear,...Ct(a.map(d=>ne(S(d))),32)],description:n("The board after round {round}, with missing rails. Player: {name}.",{round:o.round,name:N(t,s)}),names:u.names.filter(({wanted:d})=>d),chapter:`scored-${s}`,focus:a.flatMap(({from:d,to:h})=>[d,h])}}var Fa=({map:e,ground:t,cities:o,spots:s},r,a,i,c)=>({map:e,ground:t,drawing:r,cityRadius:Aa,names:o.map(({id:m,at:u,name:d})=>({at:u,text:d,wanted:a.includes(m)})),keepClear:[...Ct(i,Fn),...Ct(c.flatMap(m=>m?ne(s[m]):[]),18)],betterClear:Ct(t.links.filter(el).map(m=>ne(S(m))),12),targets:[]}),el=e=>e.cost>1;function ol({spots:e,edgeById:t},o){let{marker:s,rails:r}=et(o);return s?[ne(e[s])]:r.map(a=>t[a])}function nl(e,{game:t,state:o,news:s}){let r=s.slice(s.findLastIndex(({event:c})=>c.type==="round_started")+1),a=new Map(r.flatMap(({event:c,delay:m})=>c.type==="rail_placed"?[[at(c.data.edge),m]]:[])),i=({edge:c})=>a.has(at(c));return[Ua(e,t,o.rails.filter(c=>!i(c))),gt(o.rails.filter(i),({edge:c})=>at(c),({edge:c,seat:m})=>Ea(m,e.edge(c),a.get(at(c))??0))]}var Ua=(e,t,o,s)=>t.seats.map(({seat:r})=>{let a=o.filter(i=>i.seat===r);return to(r,a.map(({edge:i})=>e.edge(i)),s)}),qa=(e,t,o,s)=>e.cities.map(r=>{let a=s?.findIndex(c=>c.includes(r.id))??-1,i=r.min_players<=t.seats.length;return a<0?Kn(r,{isDealt:i,isWanted:o.includes(r.id)}):Kn(r,{isDealt:i,isWanted:!0,seat:a})}),sl=({spots:e},{state:t,news:o})=>t.markers.map((s,r)=>{if(!s)return null;let a=o.findLast(({event:c})=>c.type==="marker_placed"&&c.seat===r),i=Qo(e[s],r);return a?Se(a.delay,e[s],i):i});var rn=class{#t={version:0,text:""};#e=!1;#o=null;constructor(t,o){this.shown=t,this.map=o;let s=()=>["markers","building"].includes(this.#n?.phase)?this.#n.round:null;this.planning=new Re(t,s)}scene(t){let{shown:o,map:s}=this,r=this.#r;if(r)return Qn(s,o.game,r,this.#p(r));let a={game:o.game,state:this.#n,news:t},i=this.#c;return!i||!this.#s?no(s,a,{draft:i}):{...no(s,a,{draft:i,isOpen:!0}),targets:Pa(i),choose:(c,m)=>{let u=i.lattice.cities.find(d=>d.at===m);c?this.#a(i.toggled(c)):u&&!i.network.has(u.point)?this.#d(i,u):this.#l(Wa(i))}}}dock(){let{shown:t}=this,o=this.#r;if(o)return this.#f(o);let s=this.#c,{cities:r}=this.#n,a=r?Xo(tt(this.map),t.game,r):p;if(!s)return[Ce(t),a,l`<div class="actions">${this.#m()}</div>`];let[i,c]=this.#h(s);return l`
      ${this.planning.stoppedNote(this.#i)} ${i}
      ${Ca(s,m=>this.#d(s,m))}
      <div class="actions">${c}</div>
    `}get#n(){return this.shown.game.state}get#s(){return!this.shown.isSending&&(this.planning.isOpen||this.shown.isMyTurn)}get#r(){let[t,{game:o,isPlaying:s,drafts:r}]=[this.#n,this.shown],{last_round:a}=t;if((this.shown.isMyTurn||Jt(t))&&(this.#e=!1),Jt(t)||this.#e)return a;let i=a&&a.round>(r.get("round-seen")??0),c=o.options.title==="transamerica"&&o.options.confirm_rounds,m=s&&t.markers[o.you??0]===null;return i&&m&&!c?a:null}get#c(){let{game:t,isMyTurn:o,isPlaying:s,staged:r}=this.shown;if(t.you===null||!s)return;let a=this.planning.isOpen||!o,i=a?et(this.planning.steps):r??et([]);return new eo(tt(this.map),this.#n,t.you,i,a)}#a=(t,o="")=>{let{shown:s,planning:r}=this;r.isOpen?r.steps=this.#u(t):s.staged=t,this.#l(o)};#u({marker:t,rails:o}){let[s,{steps:r}]=[tt(this.map),this.planning],a=m=>new eo(s,this.#n,this.shown.game.you??0,m,!0),i=a(et(r)).start===null,c=a({marker:t,rails:i?et(r).rails:o});return c.start===null?r.filter(({type:m})=>m==="place_rail"):c.steps}#l(t){this.#t={version:this.shown.game.version,text:t}}#d(t,o){if(!this.#s||this.shown.guidance!==null||t.network.has(o.point))return Nt([o.at]);let s=t.towards(o.point),r=s.marker===t.marker&&s.rails.length===t.rails.length;this.#a(s,r?n("No more of the way to {city} fits in this turn.",{city:o.name}):"");let a=t.lattice.edgeById[s.rails[s.rails.length-1]];return Nt([a?.to??o.at])}#i=t=>{let o=t.type==="place_marker"?this.#n.markers.indexOf(t.point):-1;return o<0?void 0:n("{name} put a marker on your point.",{name:N(this.shown.game,o)})};#h(t){let{shown:o,planning:s}=this,r=this.#t.version===o.game.version?this.#t.text:"";if(s.isOpen){let i=t.start?0:et(s.steps).rails.length,c=t.start?n("Tap lines or cities in order. They are built on your turns."):i?n("Tap a point for your marker. The rails that it touches are kept."):n("Tap a point for your marker, and then lines in order."),m=$("Your plan: {count} rail","Your plan: {count} rails",t.rails.length+i);return s.controls(m,r||c,t.steps,{isSound:!i,isRemark:r!==""})}let a=s.button();return o.isMyTurn?Ya(o,t,{remark:r,planButton:a,stage:this.#a}):[Ce(o),[a,zt(o),this.#m(),Je(o)]]}#m(){return this.#n.last_round&&this.shown.game.status==="running"?z("history",n("Last round"),()=>this.#e=!0):p}#p(t){return this.#o?.round===t.round?this.#o.seat:oo(this.shown.game,t)}#f(t){let[{shown:o},s,{round:r}]=[this,this.#n,t],a=g=>this.#o={round:r,seat:g},i=sn(tt(this.map),o.game,s,this.#p(t),a);if(o.game.status!=="running")return l`<h3>${n("The last round")}</h3>
        ${i}`;let c=()=>{o.drafts.set("round-seen",r),this.#e=!1,o.settle()},m=o.game.you===null?null:t.points_lost[o.game.you],u=m?$("You lose {count} point for your missing rails.","You lose {count} points for your missing rails.",m):m===0?n("You joined all five cities, and lose nothing!"):"",d=Jt(s)&&!o.isMyTurn,h=Jt(s)?Zt(o,R("of TransAmerica","Next round"),[{type:"confirm_round"}],"primary push"):v(n("Continue"),c,{kind:"primary push",disabled:o.isBusy});return l`
      ${d?Ce(o):lt(o,n("Round {round} is over",{round:r}),u)}
      ${i}
      <div class="actions">
        <small>${n("Tap a player to see their rails.")}</small
        >${d?Je(o):h}
      </div>
    `}};var Ka=()=>l`
  <p>
    ${n("Two to six players build one railway. You want it to join your five secret cities, and you may use anyone's rails to do it. Everyone starts with 13 points, and only ever loses them.")}
  </p>
  <h2>${n("A round")}</h2>
  <ol>
    ${It(n("Cities."),n("You get five, one of each colour. Nobody else has any of them. Small, faded cities are dealt only with four or more players."))}
    ${It(n("Markers."),n("In turn, each player puts a marker on a free point."))}
    ${It(n("Rails."),n("On your turn, lay one or two plain rails, or one costly rail. A line is costly if it has a bridge or a mountain on it."))}
    ${It(n("The end."),n("The round stops the moment that anyone's five cities are joined."))}
  </ol>
  <h2>${n("Where you can build")}</h2>
  <p>
    ${n("A rail must touch your network: your marker, and all that rails join to it. On the board it is edged in gold. Once it meets a rival's, you both build from the whole of it. So let others lay the rails that you need, and try not to lay theirs.")}
  </p>
  <h2>${n("Scoring")}</h2>
  <p>
    ${n("Whoever is not joined loses a point for each plain rail, and two for each costly one, that they still need to join their cities and their marker. The server finds the cheapest way, unless the table has chosen to lay them by hand.")}
  </p>
  <p>
    ${n("When someone is down to 0, or the table's last round has been played, the most points win. Equal scores share a place.")}
  </p>
  <h2>${n("The published rules")}</h2>
  <p>${n("A table that plays by them has two more:")}</p>
  <ul>
    <li>${n("A round also ends when 84 rails are down.")}</li>
    <li>
      ${n("If the lowest score after round two is 4 or more, a barrier is set 3 below it, and the game ends when anyone falls that far.")}
    </li>
  </ul>
`;var Va={play:(e,t)=>new rn(e,t),scene:no,rules:Ka,lesson:Ba,deeds:Da,milestone:Ha,turnInWords:Ga,details(e,{game:t,state:o,secrets:s}){if(Jt(o)&&o.last_round)return sn(tt(e),t,o,oo(t,o.last_round));let r=t.seats.map(({seat:i})=>i===t.you?o.my_cities:[]),a=s?.title==="transamerica"?s.cities:o.cities??r;return Xo(tt(e),t,a)},figures:(e,{scores:t},o)=>l`<b>${t[o]}</b> <span class="unit">${$("point","points",t[o])}</span>`,resultColumns:(e,{scores:t})=>[{heading:n("Points"),cells:t}]};var Qt={transamerica:Va,"first-journey":Oa};var rl=1100,an=class extends sr{#t=-1;constructor(t,o,s,r){super(al(t),[],r,new Map),this.positions=t.positions,this.lesson=o,this.guidance="";do this.#o();while(!this.game.result&&(this.step<s||!this.isMyTurn))}get step(){return this.positions.slice(0,this.#t).filter(({taught:t})=>t.length).length}get taught(){return this.positions[this.#t].taught}async sendTurn(t){let o=s=>JSON.stringify([this.lesson.targetsOf(s),s.map(r=>"tickets"in r?r:r.type)]);if(o(t)!==o(this.taught))return this.staged=void 0,K(n("That is allowed in a real game. For now, do as the guide says."));this.#o(),this.#e()}async#e(){for(;!this.isMyTurn&&!this.game.result;){if(await xt(rl),this.signal.aborted)return;this.#o()}}#o(){let{taught:t,events:o,secrets:s=null,...r}=this.positions[++this.#t],a=this.#t+1,i=this.positions[this.#t-1]?.taught.length?"player":"bot";for(let c of o)this.events.push({...c,seq:this.events.length+1,version:a,by:i});this.secrets=s,this.accept({...this.game,...r,version:a,last_event_seq:this.events.length,status:r.result?"finished":"running",legal_actions:t})}};function al({options:e}){let t=[null,"easy"].map((s,r)=>({seat:r,bot_level:s,status:"playing",last_turn_seq:0}));return{title:e.title,options:e,seats:t,you:0,last_event_seq:0,annulled_reason:null}}async function Za({params:{title:e},query:t,signal:o}){if(!Object.hasOwn(Qt,e))return St(404);let s=Qt[e],{lesson:r}=s,[a,i,c]=await Promise.all([F(),wo(`recordings/${e}.json`),b("GET /v1/titles/{title}/maps/{map}",{title:e,map:r.map}),Mo({title:e,key:r.map})]);if(!i)throw Ss();let m=a.find(T=>T.key===e),u=po(c,m),d=new an(i,r,Number(t.get("step")),o),[h,g]=[s.play(d,u),new Pe(d,s,u)],y=t.has("step"),w=!1;function f(T){let E=(y?r.targetsOf(d.taught):[]).flatMap(C=>T.targets.find(P=>P.id===C)??[]).find(({chosen:C})=>!C);return{...T,targets:E?[E]:[],choose:C=>{w=!C&&!!E,C&&T.choose?.(C)},beacon:E&&S(E)}}function _(T,G){if(!d.isMyTurn)return n("Now it is the bot's turn. Watch the board.");if(w&&!T)return n("Tap inside the blue ring.");let[k,E]=r.steps[d.step];return T&&G?E??k:k}let x=()=>l`
    <h2>${n("Learn by playing")}</h2>
    <p class="guide">${r.welcome}</p>
    <div class="actions">
      ${v(R("a lesson","Start"),()=>y=!0,{kind:"primary push"})}
    </div>
  `,D=()=>l`
    <section class="ending won">
      <h2 role="status">${M("trophy")}${n("You won")}</h2>
    </section>
    <p class="guide">${r.farewell}</p>
    ${h.dock()}
    <div class="actions closing">
      <a class="button" href="/rules/${e}">${n("Rules")}</a>
      ${v(n("Play a real game"),()=>Ze(m,"easy"),{kind:"primary push",disabled:d.isBusy})}
    </div>
  `;function I(){let{game:T,step:G}=d,k=f(h.scene(g.news)),E=!k.beacon;d.guidance=_(E,r.targetsOf(d.taught).length>0),y&&!o.aborted&&location.search!==`?step=${G}`&&history.replaceState(history.state,"",`?step=${G}`);let O=r.steps.length,C=l`<small class="progress"
      >${n("{number} of {total}",{number:Math.min(G+1,O),total:O})}</small
    >`;return l`
      <div class="table lesson ${E?"ready":""} ${T.result?"over":""}">
        ${Me("/",n("Leave the lesson"),Gt(m),"",C)}
        ${Ee(T,T.state,T.waiting_on,s)} ${g.view()} ${Ie(k)}
        <section class="dock" aria-label=${n("Your move")}>
          ${T.result?D():y?h.dock():x()}
        </section>
        ${h.overlay?.()}
      </div>
    `}return{title:n("Learn {title}",{title:m.name}),fullScreen:!0,view:I}}async function Ja({signal:e}){B()||be();let[t,o,s]=await Promise.all([F(),B()?il(e):null,cl()]);return o?.current.length||o?.past.items.length||o?.calls.length?{title:n("My games"),view:()=>[za(s),ml(t,o)]}:{title:R("the home page, in a short tab","Play"),view:()=>[za(s),ll(t)]}}async function il(e){await q.whenKnown(),q.whenAnyComes(jt,e);let[t,o,s]=await Promise.all([Q("GET /v1/games",{stage:"current"}),De("GET /v1/games",{stage:"past",limit:5}),Ir()]),r=({seats:u,you:d})=>u[d??-1].deadline??"9",a=t.filter(br);a.sort((u,d)=>r(u).localeCompare(r(d)));let i=t.filter(u=>Ao(u).needsMe),c=t.filter(({status:u})=>u==="running"),m=[...new Set([...a,...i,...c,...t])];return{myTurn:a,current:m,past:o,calls:s}}async function cl(){let e=B();return!e||e.guest||e.kid?[]:(await Q("GET /v1/groups",{})).filter(({role:t})=>t==="leader")}var za=e=>e.length?l`<nav class="actions my-groups" aria-label=${n("My groups")}>
        ${e.map(({id:t,name:o})=>l`<a class="button small" href="/groups/${t}">${M("users")}<bdi>${o}</bdi></a>`)}
      </nav>`:p;function ll(e){let t=Ot("You need no account to play. Have one? <link>Sign in</link>.",{link:o=>l`<a href="/sign-in">${o}</a>`});return l`
    <header class="hero">
      <h1>${n("All aboard")}</h1>
      <p>
        ${n("Two railway games, against bots or friends. Play in one sitting, or a turn a day.")}
      </p>
    </header>
    ${Mt()?l`<section class="card">${ke()}</section>`:p} ${Ln(e,[])}
    ${B()||Mt()?p:l`<p class="centred faint">${t}</p>`}
  `}var ml=(e,{myTurn:t,current:o,past:s,calls:r})=>l`
  <header class="heading">
    <h1>${n("My games")}</h1>
    <a class="button ${t.length?"":"primary"}" href="/new"
      >${M("plus")}${n("New game")}</a
    >
  </header>
  ${t.length?ul(t):p} ${Mr(r)}
  ${Te(o,e,n("You have no game on. Start one below."))}
  ${B()?.guest?l`<p class="note">
          <span>${n("You are a guest, so only this device can reach your games.")}</span>
          <a class="button small" href=${Tt("/sign-up")}>${n("Sign up to play anywhere")}</a>
        </p>`:p}
  ${s.items.length?l`<h2>${n("Past games")}</h2>
          ${Te(s.items,e,"")}${Fe(s)}`:p}
  <h2>${n("Start a game")}</h2>
  ${Ln(e,[...o,...s.items])}
`,ul=e=>l`
  <a class="button primary first-turn" href="/games/${e[0].id}">
    <span class="lines">
      <b>${$("Take your turn","Take your turns",e.length)}</b>
      <span>${$("{count} game waits for you","{count} games wait for you",e.length)}</span>
    </span>
    ${M("chevron-right")}
  </a>
`;var dl=["check_in_opened","pairings_ready","tournament_invited"],Qa={advanced:n("You went through to the next stage"),announced:n("A message from the organiser"),bye_given:n("You were given a round with no opponent"),deadline_changed:n("The round's deadline was moved"),eliminated:n("You were knocked out"),ladder_closed:n("This ladder was closed"),ladder_handed_over:n("This ladder was handed to you"),missed_check_in:n("You did not check in, and lost your place"),named_co_organiser:n("You were named a co-organiser"),place_given:n("You were given a place from the waiting list"),player_substituted:n("A substitute was brought in"),promoted:n("You moved up a division"),relegated:n("You moved down a division"),season_closed:n("A season has closed"),start_time_changed:n("The start was moved"),too_few_to_start:n("There were too few players to start"),tournament_cancelled:n("This tournament was cancelled"),tournament_finished:n("This tournament has finished"),tournament_handed_over:n("This tournament was handed to you"),tournament_won:n("You won"),withdrawn_as_absent:n("You missed your game, and were withdrawn")},Xn=({type:e})=>dl.includes(e),Xa=e=>[...new Set(e.flatMap(({type:t,text:o})=>o?[]:Qa[t]??[]))];async function ti({type:e},t){if(!t||!bn(t))return{competition:t};let o=$n(t)?e==="pairings_ready"&&!!await vr(t):t.progress?.next_round_paired;return{competition:t,hasPairings:o}}async function ei(e){let{ladder_id:t,tournament_id:o}=e,s=o?await b("GET /v1/tournaments/{tournament_id}",{tournament_id:o}):await b("GET /v1/ladders/{ladder_id}",{ladder_id:t??""});return ti(e,s)}async function oi(e){let t=e.filter(({game_id:a})=>!a),o=await Promise.all([t.some(a=>a.ladder_id)?Q("GET /v1/ladders",{mine:!0}):[],t.some(a=>a.tournament_id)?Q("GET /v1/tournaments",{mine:!0}):[]]),s=({ladder_id:a,tournament_id:i})=>o.flat().find(({id:c})=>c===(a??i)),r=await Promise.all(t.map(a=>ti(a,s(a))));return a=>r[t.indexOf(a)]??{}}function cn(e,t){let{competition:o}=t,s=Wt(e)??void 0,r=ut(e)===s?hl(t):pl(t),a=!o&&e.type==="ladder_closed",i=o&&bn(o)?ut(e):s;return{heading:r||fl(e,o?.you),needsMe:!!r,page:a?void 0:i}}var pl=({hasPairings:e})=>e&&n("The next pairings are ready");function hl({competition:e}){if(!e?.you)return"";let t=e.you.status==="invited";if($n(e))return t&&n("You are invited to this ladder");if(t)return n("You are invited to this tournament");let{check_in_open:o,you:s}=e;return o&&so(s)&&!s.checked_in&&n("Check in now, or lose your place")}var so=e=>["active","paused","waiting"].includes(e?.status??"");function fl({type:e},t){switch(e){case"ladder_invited":return so(t)?n("You have joined this ladder"):n("An invitation is closed");case"tournament_invited":return so(t)?n("You have joined this tournament"):n("An invitation is closed");case"ladder_removed":return so(t)?n("You are back in this ladder"):n("You were removed from this ladder");case"tournament_removed":return so(t)?n("You are back in this tournament"):n("You were removed from this tournament");case"membership_paused":return t?.status==="paused"?n("You are paused in this ladder"):n("Your pause has ended");case"check_in_opened":return t&&"checked_in"in t&&t.checked_in?n("You have checked in"):n("There is no need to check in now");case"pairings_ready":return n("No pairings are waiting now");default:return Qa[e]??n("There is news")}}var ni=140,ri={cancel_declined:n("An offer to cancel was declined."),challenged:n("You were challenged to this game."),forfeited:n("A player forfeited on time."),message_sent:n("A message was sent in the chat."),paired:n("The ladder started this game."),plan_stopped:n("Your plan was stopped."),resigned:n("A player resigned."),round_scored:n("A round was scored."),take_back_declined:n("A take-back was declined."),timed_out:n("Your time ran out, so a bot took your turn."),rival_timed_out:n("A player's time ran out, so a bot took their turn."),turns_taken_back:n("A turn was taken back."),vacation_spent:n("A day of vacation saved you from a time-out.")},ro={content_removed:n("Something that you wrote has been removed"),muted:n("You have been muted"),reinstated:n("Your account is no longer suspended"),renamed:n("Your username has been changed"),report_dismissed:n("A moderator has read your report, and taken no action"),report_made:n("A report waits for a moderator"),report_upheld:n("A moderator has acted on your report"),suspended:n("Your account was suspended"),unmuted:n("You can write again"),warned:n("You have been warned")};function ts({type:e,text:t}){return!t||e in ro?t??"":e==="announced"?n("The organiser writes: {text}",{text:t}):Vt(e,t)}function ai(e,t){let o=new Set(e.map(({type:i})=>i));o.has("player_forfeited")&&o.delete("forfeited");let s=t.seats[t.you??-1],r=t.status==="running"&&s?.status==="playing",a=$("One more time-out will forfeit the game.","{count} more time-outs will forfeit the game.",t.time_outs_to_forfeit-(s?.time_outs??0));return[...o].flatMap(i=>[ri[i],i==="timed_out"&&r&&a]).filter(Boolean).join(" ")}var si={...ro,challenged:n("You have been challenged."),deadline_near:n("Your time is running out."),group_invited:n("You are invited to a group."),invited:n("You are invited to a game."),ladder_invited:n("You are invited to a ladder."),paired:n("A ladder game has started."),take_back_asked:n("A player asks to take back their turn."),timed_out:ri.timed_out,vacation_ended:n("Your vacation has ended, and a game waits for you.")};async function ii(e){let t=e.tournament_name??e.ladder_name;if(si[e.type]||!t)return si[e.type];let o=e.text?yl(ts(e)):await gl(e);return o&&n("{name}: {news}",{name:t,news:o})}async function gl(e){if(e.type==="round_started")return n("Your next game has started.");if(e.game_id||!(e.tournament_id||Xn(e)))return"";let{heading:t,needsMe:o}=cn(e,await ei(e));return o||!Xn(e)?t:""}function yl(e){let t=[...e];return t.length>ni?`${t.slice(0,ni).join("")}…`:e}var wl=40,$l=5,ci=100,li=0;async function mi({signal:e,isReload:t}){if(!B())return St(401);await q.whenKnown(),q.whenAnyComes(jt,e);let[o,s]=await Promise.all([b("GET /v1/me/overview",{}),F()]),r=Number(o.last_notification_id);t||(li=r-o.unread_notifications);let a=String(Math.max(0,r-fe)),{items:i}=await b("GET /v1/me/notifications",{after:a,limit:fe}),c=bl(i),[m,u]=await Promise.all([kl(c),oi(c.map(({latest:h})=>h))]);!e.aborted&&i.some(({read:h})=>!h)&&q.markRead(c[0].latest.id);function d(h){let g=m.get(h.game_id??""),y=h.ladder_name??h.tournament_name;if(g){let{text:w,needsMe:f}=Ao(g);return{heading:w,subject:vl(g,s,y),page:ut(h),needsMe:f}}if(h.game_id&&y)return{heading:n("You no longer have this seat"),subject:y,page:Wt(h)??void 0};if(h.game_id)return{heading:n("You gave up your seat"),subject:n("A private table")};if(h.type in ro){let w=ut(h)===location.pathname?void 0:ut(h);return{heading:ro[h.type],subject:n("Moderation"),page:w}}return h.type==="group_invited"?{heading:n("You were invited to a group"),subject:n("Groups"),page:"/groups"}:h.type==="server_restored"?{heading:n("The server was restored"),subject:n("Recent turns may be lost")}:{...cn(h,u(h)),subject:y??""}}return{title:n("Inbox"),view:()=>l`
      <header class="heading">
        <h1>${n("Inbox")}</h1>
        <a class="button" href="/settings/notifications">${n("Notifications")}</a>
      </header>
      ${vt(c,h=>_l(h,d(h.latest),m.get(h.latest.game_id??"")),n("Nothing yet. Turns, invitations and results will show here."))}
    `}}function bl(e){let t=new Map;for(let o of e.toReversed()){let s=ut(o)==="/inbox"?o.type:ut(o),r=t.get(s)??{id:s,latest:o,fresh:[]};Number(o.id)>li&&r.fresh.unshift(o),t.set(s,r)}return[...t.values()].filter(({fresh:o},s)=>o.length||s<wl)}async function kl(e){let t=e.flatMap(({latest:r})=>r.game_id??[]),o=[];for(;t.length;){let r=t.splice(0,ci).join();o.push(b("GET /v1/games",{ids:r,limit:ci}))}let s=(await Promise.all(o)).flatMap(({items:r})=>r);return new Map(s.map(r=>[r.id,r]))}function vl(e,t,o){let[s,r]=[$e(t,e.title),tr(e)];return o?n("{title} with {names}, in {competition}",{title:s,names:r,competition:o}):r?n("{title} with {names}",{title:s,names:r}):s}function _l({latest:e,fresh:t},{heading:o,subject:s,page:r,needsMe:a},i){let c=t.length?t:[e],m=[...i?[ai(c,i)]:Xa(c).filter(d=>d!==o),...c.map(ts).filter(Boolean).slice(-$l)],u=l`
    <span class="lines">
      <b class=${a?"call":p}>${o}</b>
      <small>${s}</small>
      ${m.filter(Boolean).map(d=>l`<small class="told said" .textContent=${d}></small>`)}
    </span>
    <span class="lines end">
      ${t.length?l`<span class="pill bright">${n("New")}</span>`:p}
      <small>${xs(e.at)}</small>
    </span>
  `;return r?l`<a class="row" href=${r}>${u}</a>`:l`<div class="row">${u}</div>`}async function ui({query:e}){let[t]=await Promise.all([F(),be()]),o=new ar(t,e.get("title")),s=e.get("invite"),r=[{choice:s?"invite":"open"}],a=()=>r.slice(0,o.title.max_players-1);function i(u,d){let h=d+1,g=[ct("open",wt()?n("Anyone in my groups"):n("Anyone with the link")),ct("invite",n("A player by name")),...o.title.bot_levels.map(f=>ct(f,Qs(f)))],y=f=>{u.choice=f,L()},w=()=>r=a().filter(f=>f!==u);return l`
      <div class="seat-fields">
        ${bt(h)}
        <div class="stack">
          ${we(n("Player {number}",{number:h+1}),`seats.${h}.kind`,g,{value:u.choice,onChange:y})}
          ${u.choice==="invite"?go(n("Their username"),`seats.${h}.username`,{value:d?null:s}):p}
        </div>
        ${a().length>=o.title.min_players?V("x",n("Remove player {number}",{number:h+1}),w):p}
      </div>
    `}async function c(u){let d=a().map(({choice:y},w)=>y==="invite"?{kind:y,username:u.text(`seats.${w+1}.username`)}:y==="open"?{kind:y}:{kind:"bot",level:y}),h={title:o.title.key,seats:[{kind:"me"},...d],options:ir(o.title,u),clock:lr(u),visibility:u.isOn("public")?"public":"private",chat:u.isOn("chat")};await Et();let g=await b("POST /v1/games",{},h);await nt(`/games/${g.id}`)}let m=()=>l`
    ${o.titleField()}
    <fieldset>
      <legend>${n("Your rivals")}</legend>
      ${gt(a(),u=>u,i)}
      ${a().length<o.title.max_players-1?v(n("Add a player"),()=>r=[...a(),{choice:"normal"}],{kind:"quiet",icon:"plus"}):p}
    </fieldset>
    ${o.optionFields("presets")} ${cr()} ${xl(e.has("public"))}
    ${Ht(n("Allow chat"),"chat",{on:!0})}
  `;return{title:n("New game"),view:()=>l`
      <div class="narrow stack">
        <h1>${n("New game")}</h1>
        ${Mt()?l`<div class="card">${ke()}</div>`:dt(m(),n("Create game"),c,{kind:"card long"})}
      </div>
    `}}function xl(e){if(wt()){let o=n("They will find it under Tables. Nobody else can see your games.");return Ht(n("Show it to my groups"),"public",{on:!0,hint:o})}let t=n("List it under Tables, where anyone can watch it or take a free seat. Left off, only those you invite or send the link to can join, and nobody can watch.");return Ht(n("Public"),"public",{on:e,hint:t})}async function di({params:e}){let[t,o,s]=await Promise.all([b("GET /v1/players/{username}",{username:e.username}),F(),B()?Q("GET /v1/me/blocks",{}):[]]),{username:r,account_id:a,away_until:i}=t,c={date:it(t.created_at)},u=s.some(f=>f.account_id===a)?$t(n("Unblock"),()=>b("DELETE /v1/me/blocks/{username}",{username:r})):$t(n("Block"),()=>b("PUT /v1/me/blocks/{username}",{username:r})),d=l`<div class="actions">
    <a class="button primary" href="/new?${new URLSearchParams({invite:r})}"
      >${n("Invite")}</a
    >
    ${B()?u:p} ${vo(t)}
  </div>`,h=({title:f,games:_,wins:x})=>l`
    <div class="row">
      ${ve(f,"thumbnail")}
      ${Ut($e(o,f),$("Won {wins} of {count} game","Won {wins} of {count} games",_,{wins:x}))}
    </div>
  `,g=f=>l`
    <a class="row" href=${bs(f.ladder_id,r)}>
      ${Ut(f.ladder_name,$("{count} game","{count} games",f.games))}<b
        >${kr(f)}</b
      >
    </a>
  `,y=f=>{let _=[f.season&&n("Season {number}",{number:f.season}),$e(o,f.title),$("{count} player","{count} players",f.players),it(f.at)];return l`
      <a
        class="row"
        href="/tournaments/${f.tournament_id}${f.season?`?stage=${f.season}`:""}"
      >
        ${M("trophy")}
        ${Ut(l`<bdi>${f.tournament_name}</bdi>`,_.filter(Boolean).join(" · "))}
      </a>
    `},w=f=>l`
    <a class="row" href="/games/${f.game_id}">
      ${Ut($e(o,f.title),it(f.created_at))}
      <span>${n("{place} of {players}",{place:mo(f.rank),players:f.seats})}</span>
    </a>
  `;return{title:r,view:()=>l`
      <header class="heading wrapping">
        <div>
          <h1><bdi>${r}</bdi></h1>
          <p class="faint">
            ${t.bot_account?n("A program, playing since {date}.",c):n("Playing since {date}.",c)}
            ${i?n("On vacation until {date}.",{date:it(i)}):""}
          </p>
        </div>
        ${a===B()?.id?p:d}
      </header>
      ${vt(t.records,h,n("No finished games yet."))}
      ${t.tournament_wins.length?l`<h2>${n("Tournaments won")}</h2>
              ${vt(t.tournament_wins,y,"")}`:p}
      ${t.ratings.length?l`<h2>${n("Ladders")}</h2>
              ${vt(t.ratings,g,"")}`:p}
      ${t.recent_games.length?l`<h2>${n("Recent games")}</h2>
              ${vt(t.recent_games,w,"")}`:p}
    `}}var pi=e=>l`<b>${e}</b>`;async function hi({params:e}){let t=(await F()).find(({key:o})=>o===e.title);return!t||!(t.key in Qt)?St(404):{title:n("How to play {title}",{title:t.name}),view:()=>l`
      <article class="card prose narrow">
        ${ve(t.key,"banner")}
        <h1>${t.name}</h1>
        <div class="actions">
          <a class="button primary" href="/learn/${t.key}">${n("Learn to play")}</a>
          ${v(n("Play a bot"),()=>Ze(t))}
        </div>
        ${Qt[t.key].rules()}
        <h2>${n("Taking a turn")}</h2>
        <p>
          ${n("Drag the board to move it, and pinch or scroll to zoom. With a keyboard, Tab to the board, move with the arrow keys or with N and P, choose with Enter, and zoom with + and −.")}
        </p>
        <p>
          ${Ot("<b>Hint</b> shows what the coach would play, outside ladders. <b>Plan</b> lines up your next turns, which are then played for you while you are away.",{b:pi})}
        </p>
        <p>
          ${Ot("<b>Take back</b> undoes your last turn, unless it showed something hidden. Bots allow it at once, and people are asked.",{b:pi})}
        </p>
        <p>
          ${n("Your clock runs only on your turn. If it runs out, a bot plays that turn, and the third time you forfeit. In a ladder the first time forfeits. A slow game spends your vacation first.")}
        </p>
      </article>
    `}}var Tl=[ct("anyone",n("Anyone")),ct("groups",n("Only people in my groups")),ct("nobody",n("Nobody"))];async function fi(){let e=await b("GET /v1/me/privacy",{}),t=At(async s=>{let r=s.text("invitations"),a=s.isOn("chat"),i={...r!==e.invitations&&{invitations:r},...a!==e.chat&&{chat:a}};await b("PATCH /v1/me/privacy",{},i),K(n("Saved."))}),o=[we(n("Who may invite me"),"invitations",Tl.slice(wt()?1:0),{value:e.invitations,hint:n("To a game, a rematch, a ladder or a tournament. You can still join by yourself.")}),Ht(n("Chat at tables"),"chat",{on:e.chat,hint:n("With this off, you send no messages and see none.")})];return()=>l`
    <section class="card">
      <h2>${n("Invitations and chat")}</h2>
      ${dt(o,n("Save"),t)}
    </section>
  `}var gi=({guardian_group_name:e})=>l`
  <section class="card" aria-label=${n("Kid mode")}>
    <h2>${n("Kid mode is on")}</h2>
    <p>
      ${n("You play with bots and with the people in your groups, and you chat in set phrases. Strangers cannot see your profile or your games.")}
    </p>
    <p class="faint">
      ${e?n("Only a leader of {group}, or whoever runs this site, can turn it off.",{group:e}):n("Only whoever runs this site can turn it off.")}
    </p>
  </section>
`;var Ol=[ct("auto",n("As the device has it")),ct("light",n("Light")),ct("dark",n("Dark"))];async function yi(){let[e,t,{mail:o},{items:s},r]=await Promise.all([he(),Q("GET /v1/me/blocks",{}),uo(),b("GET /v1/me/revocations",{}),ho()]),a=e.kid?await b("GET /v1/me/privacy",{}):null,i=({username:c,created_at:m})=>l`
    <div class="row">
      ${Ut(c,n("Since {date}",{date:it(m)}))}
      ${$t(n("Unblock"),()=>b("DELETE /v1/me/blocks/{username}",{username:c}),{kind:"small",label:n("Unblock {name}",{name:c})})}
    </div>
  `;return()=>l`
    <section class="card">
      <h2><bdi>${e.username}</bdi></h2>
      ${e.guest?l`<p>${n("You are a guest. Sign up or sign in, and your games come with you to any device.")}</p>`:p}
      <div class="actions">
        ${e.guest?l`<a class="button primary" href=${Tt("/sign-up")}>${n("Sign up")}</a>
                <a class="button" href="/sign-in">${n("Sign in")}</a>`:v(n("Sign out"),()=>Ms().then(()=>nt("/")))}
        <a class="button quiet" href=${co(e.username)}>${n("My profile")}</a>
      </div>
      ${Zs()}
      ${we(n("Colours"),"theme",Ol,{value:On(),onChange:Lr})}
    </section>
    ${a?gi(a):p} ${e.guest||e.kid?p:yr(r)}
    ${e.guest||e.kid?p:Sl(e,o)}
    ${e.guest?p:Al(e,s[0])}
    <section class="card">
      <h2>${n("Blocked players")}</h2>
      ${vt(t,i,n("Nobody. A player's profile has the button, which hides their chat and invitations."))}
    </section>
    ${Ml(e,!a?.guardian_group_name)}
  `}function Sl({email:e,email_verified:t,pending_email:o},s){let r=o??(t?null:e)??"",a=At(async d=>{await b("PUT /v1/me/email",{},{email:d.text("email")||null,password:d.exact("password")}),d.clear(),K(n("Saved."))}),i=async()=>{await b("POST /v1/me/email/resend",{}),K(s==="sent"?n("A new link is on its way."):n("The host has a new link for you."))},[c,m]=s==="sent"?[n("Open the link that was sent to {address}.",{address:r}),n("Send it again")]:[n("Ask the host for the link that confirms {address}.",{address:r}),n("Make a new link")],u=[go(n("Email address"),"email",{type:"email",value:o??e,optional:!0,autocomplete:"email"}),Ue("current",n("Your password"))];return l`
    <section class="card">
      <h2>${n("Email")}</h2>
      ${s==="sent"?p:l`<p class="faint">${n("This server sends no mail. If you forget your password, ask its host.")}</p>`}
      ${r&&s!=="none"?l`<p class="note">
              <span>${c}</span>
              ${v(m,i,{kind:"small"})}
            </p>`:p}
      ${dt(u,n("Save address"),a,{button:""})}
    </section>
  `}function Al({username:e},t){let o=At(async r=>{await b("PUT /v1/me/password",{},{password:r.exact("password"),new_password:r.exact("new_password")}),r.clear(),K(n("Your password is changed, and your other devices are signed out."))}),s=[l`<input hidden autocomplete="username" value=${e} />`,Ue("current",n("Current password")),Ue("new",n("New password"),"new_password")];return l`<section class="card">
    <h2>${n("Password")}</h2>
    <p class="faint">
      ${n("Changing it signs out your other devices, and removes the tokens and webhooks that they made.")}
    </p>
    ${dt(s,n("Change password"),o,{button:""})}
    ${t?Il(t):p}
  </section>`}function Il({at:e,devices:t,personal_tokens:o,apps:s=[],webhooks:r,email_addresses:a,second_factor:i}){let c={[n("Devices signed out")]:t,[n("Personal tokens revoked")]:o,[n("Apps disconnected")]:s,[n("Webhooks removed")]:r,[n("Email addresses dropped")]:a,[n("Switched off")]:i?[n("Second factor")]:[]},m=Object.entries(c).filter(([,d])=>d.length),u=([d,h])=>l`<div class="row">${Ut(d,U(h))}</div>`;return l`<h3>${n("Last changed on {date}",{date:it(e)})}</h3>
    ${vt(m,u,n("There was nothing to revoke."))}`}function Ml({guest:e},t){let o={title:n("Delete your account?"),text:n("You resign your running games, and your name and messages go. Hand over any ladder or tournament that you organise first. This cannot be undone."),yes:n("Delete for good"),fields:e?void 0:Ue("current")},s=async r=>{await Es(r.exact("password")||null),await nt("/")};return l`
    <section class="card">
      <h2>${n("Your data")}</h2>
      <div class="actions">
        ${v(n("Download it all"),()=>qs(Is("GET /v1/me/export",{}),"trunkline.json"),{icon:"download"})}
        ${t?v(n("Delete account"),()=>kt(o,s)):p}
      </div>
    </section>
  `}async function $i(e){let[{mail:t,types:o},s,r]=await Promise.all([uo(),Or(null),he()]);Dt(e);let a=s.find(({id:y})=>y===Ws()),i=s.find(({kind:y})=>y==="email"),c=t!=="sent",m={enable:js,on:n("Turn on push"),off:n("Turn off push")},u={enable:()=>i?os(i,{active:!0}):b("POST /v1/me/channels",{},{kind:"email"}),on:n("Turn on email"),off:n("Turn off email"),isOnlyKept:c},d=y=>l`<a href="/settings/account">${y}</a>`,h=()=>l`
    <section class="card" aria-label=${n("By email")}>
      <h2>${n("By email")}</h2>
      ${c?l`<p class="note">${n("This server sends no mail. It only keeps it for its host, so none will reach your mailbox.")}</p>`:p}
      ${r.email_verified?wi(i,o,u):l`<p class="faint">
              ${Ot("First add and confirm an address, under <link>Account</link>.",{link:d})}
            </p>`}
    </section>
  `,g=()=>l`
    <section class="card" aria-label=${n("To a webhook")}>
      <h2>${n("To a webhook")}</h2>
      <p class="faint">${n("For Discord, Slack or a program of your own.")}</p>
      ${Ar(s)}
    </section>
  `;return()=>l`
    <section class="card" aria-label=${n("On this device")}>
      <h2>${n("On this device")}</h2>
      ${Ys()?wi(a,o,m):l`<p class="faint">
              ${n("This browser cannot get push messages from this site. They need https, and on an iPhone, Trunkline added to the home screen.")}
            </p>`}
    </section>
    ${t==="none"||r.kid&&!r.email_verified?p:h()}
    ${r.kid?p:g()}
  `}var os=({id:e},t)=>b("PATCH /v1/me/channels/{channel_id}",{channel_id:e},t),es=({types:e},t)=>e?.includes(t)??!0;function wi(e,t,{enable:o,on:s,off:r,isOnlyKept:a}){if(!e?.active)return l`
      ${a?p:l`<p class="faint">${n("Hear when it is your turn, even with Trunkline closed.")}</p>`}
      ${e?.last_error?l`<p>${vn(e)}</p>`:p}
      <div class="actions">${$t(s,o,{kind:"primary"})}</div>
    `;let i=At(async m=>{await El(e,t,m.all("types")),K(n("Saved."))}),c=Object.entries(t).map(([m,u])=>Ht(u,"types",{value:m,on:es(e,m)}));return l`
    <p>${n("It is on.")} ${vn(e,a)}</p>
    <div class="actions">
      ${$t(r,()=>os(e,{active:!1}))} ${Sr(e)}
    </div>
    <details>
      <summary>${n("Choose what to hear of")}</summary>
      ${dt(c,n("Save"),i,{kind:"tight"})}
    </details>
  `}async function El(e,t,o){let s=(await Q("GET /v1/me/channels",{})).find(({id:i})=>i===e.id)??e,r=Object.keys(t),a=r.filter(i=>o.includes(i)===es(e,i)?es(s,i):o.includes(i));await os(e,{types:a.length<r.length?a:null})}var bi=hn;async function ki(e){let t=await b("GET /v1/me/vacation",{}),{away_until:o,bank_seconds:s,max_seconds:r,refill_seconds_per_day:a}=t;Dt(e);let i={left:gn(s),most:gn(r)},c=o?n("Away until {when}",{when:Ts(o)}):n("Going away?");return()=>l`
    <section class="card">
      <h2>${c}</h2>
      <p>
        ${n("A vacation stops your clock in games where it holds a day or more, and rated ladders give you no new games. You can still take turns.")}
      </p>
      <label class="waiting">
        ${o?n("After this one you have {left} left, of at most {most}.",i):n("You have {left} left, of at most {most}.",i)}
        ${$("You earn a day for every day that you are not away.","You earn a day for every {count} that you are not away.",Math.round(fn/a))}
        <progress value=${s/r}></progress>
      </label>
      ${Pl(t)}
    </section>
  `}function Pl({away_until:e,bank_seconds:t}){if(e){let r=()=>b("DELETE /v1/me/vacation",{});return l`<div class="actions">
      ${$t(n("I am back"),r,{kind:"primary"})}
    </div>`}if(t<bi)return l`<p class="note">
      ${n("The shortest vacation is an hour, so you must earn more first.")}
    </p>`;let o=At(r=>b("PUT /v1/me/vacation",{},{seconds:r.seconds("seconds"),only_if_present:!0})),s=Vs(n("Time away"),"seconds",{units:[fn,hn],min:bi,max:t,optional:!0,hint:n("Leave it empty to use all that you have. Coming back early returns the rest.")});return dt(s,n("Start vacation"),o)}var Ll=[["account",n("Account"),yi],["notifications",n("Notifications"),$i],["privacy",n("Privacy"),fi],["safety",n("Safety"),async()=>(await _n()).safetySection()],["vacation",n("Vacation"),ki],["apps",n("Apps"),async()=>(await _n()).appsSection()],["tokens",n("Tokens"),mr]],vi=()=>Ll.filter(([e])=>e!=="tokens"||!wt());async function ns({params:{section:e="account"},signal:t}){let[,o,s]=vi().find(([i])=>i===e)??[];if(!o||!s)return St(404);if(!B())return St(401);let r=await s(t),a=vi().map(([i,c])=>l`<a href="/settings/${i}" aria-current=${i===e?"page":p}
        >${c}</a
      >`);return{title:o,view:()=>l`
      <div class="narrow stack">
        <h1>${n("Settings")}</h1>
        <nav class="tabs" aria-label=${n("Settings")}>
          ${a}<a href="/groups">${n("Groups")}</a>
        </nav>
        ${r()}
      </div>
    `}}async function _i({signal:e}){let[t,o,s]=await Promise.all([F(),De("GET /v1/games",{status:"open",limit:50}),De("GET /v1/games",{visibility:"public",status:"running",limit:10})]);Dt(e);let r=wt()?n("Nobody in your groups is waiting. Open a table, and they can join it."):n("Nobody is waiting. Open a table, and others can join it."),a=()=>l`
    <h2>${n("Games to watch")}</h2>
    ${Te(s.items,t,n("No public game is being played now."))} ${Fe(s)}
  `;return{title:n("Tables"),view:()=>l`
      <header class="heading">
        <h1>${n("Tables")}</h1>
        <a class="button primary" href="/new?public">${M("plus")}${n("Open a table")}</a>
      </header>
      ${Te(o.items.filter(Cl),t,r)} ${Fe(o)}
      ${wt()?p:a()}
    `}}var Cl=e=>Ke(e)>0&&(e.visibility==="public"||e.you===null&&!Ft(e));var Nl=100,xi=({story:e,lines:t})=>l`
  <div class="feed" role="group" aria-label=${n("The latest moves")} tabindex="0">
    <ol class="log">
      ${e.slice(-Nl).map(o=>{let{seat:s,text:r,isUndone:a}=o;return l`<li
          class="${s===null?"milestone":""} ${t.includes(o)?"new":""}"
        >
          ${s===null?p:bt(s)}
          ${a?l`<s>${r}</s> <small>${n("taken back")}</small>`:l`<span>${r}</span>`}
        </li>`})}
    </ol>
  </div>
`;var ao=(e,t,o)=>l`<a class="button" href=${e}>${M(t)}${o}</a>`;function Ti(e,t,o){let{game:s}=e;return l`
    <div class="menu">
      <div class="actions">
        ${ao(`/rules/${t.key}`,"book-open",n("Rules"))}
        ${ao(`/learn/${t.key}`,"lightbulb",n("Learn to play"))}
        ${ao(`/games/${s.id}/replay`,"history",n("Replay"))}
        ${s.ladder_id?ao(`/ladders/${s.ladder_id}`,"trophy",n("Ladder")):p}
        ${s.tournament_id?ao(`/tournaments/${s.tournament_id}`,"trophy",n("Tournament")):p}
        ${s.visibility==="public"?wr(`/games/${s.id}`,t.name):p}
        ${e.isPlaying?[ra(e,o),Yl(e,o)]:p}
      </div>
      <ul class="plain">
        ${s.seats.map(r=>{let a=st(s,r.seat),i=r.time_outs?$("{count} time-out","{count} time-outs",r.time_outs):"";return l`<li>
            ${r.username?l`<a href=${co(r.username)}>${a}</a>`:a}
            <small>${ee(r)??i}</small>
            ${r.bot_level?p:vo(r,s.id)}
          </li>`})}
      </ul>
      ${ss(s,t)}
    </div>
  `}var ss=(e,t)=>rr([[n("Clock"),Os(e.clock)],[n("If it runs out"),Bl(e.time_outs_to_forfeit)],[n("Take-backs"),e.allows_take_backs?n("Allowed, unless something hidden has been seen since"):n("Not allowed")],[n("Who can watch"),Rl(e)],...Js(t,e.options),...e.seeded?[[n("Deal"),n("May be known: chosen, or restored from a backup")]]:[]]);function Rl({sealed:e,visibility:t,creator_id:o}){return e?n("Only the players, until the round ends"):t==="public"?n("Anyone"):o?n("Only the players"):n("Only members and organisers")}var Bl=e=>$("You forfeit","A bot plays that turn. After {count} times you forfeit",e);function Yl(e,t){let o={title:n("Resign this game?"),text:e.game.seats.length>2?n("You will rank below everyone who stays. If others play on, a bot takes your seat."):n("The game ends, and you lose it."),yes:n("Resign")},s=async()=>{e.accept(await b("POST /v1/games/{game_id}/resign",e.where)),t()};return v(n("Resign"),()=>kt(o,s),{icon:"flag"})}var rs=({tournament_id:e,cancel_reason:t})=>!!e||t==="reseated";async function Oi(e){let t={},o=te(async()=>{let{game:r}=e;r.status==="running"||!rs(r)||!e.mySeat||(q.whenAnyComes(s,e.signal),t=await(r.tournament_id?Wl(r.tournament_id,r):jl(r)),L())}),s=()=>{Yt(o,e.signal).catch(()=>{})};return e.listeners.push(({type:r})=>{(r==="game_finished"||r==="game_cancelled")&&e.refresh().then(s)}),await o(),{view(){let{game:r}=e,{note:a,gameId:i}=t,c=r.cancel_reason==="reseated",m=l`<a class="button primary" href="/games/${i}"
        >${c?n("The new game"):n("Next game")}</a
      >`,u=l`<a class="button ${i?"":"primary"}" href=${Wt(r)}
        >${r.tournament_id?n("Tournament"):n("Ladder")}</a
      >`;return l`
        ${a?l`<p class="note" role="status">${a}</p>`:p}
        ${J(i,l`<div class="actions">${i?m:p}${u}</div>`)}
      `}}}async function Wl(e,t){let{your_game_id:o,you:s,status:r}=await b("GET /v1/tournaments/{tournament_id}",{tournament_id:e});return o&&o!==t.id?{gameId:o}:r==="finished"?{note:n("The tournament has finished.")}:r!=="running"?{}:s?.status==="active"?{note:n("Any next game will show here.")}:{note:n("You are no longer in the tournament.")}}async function jl(e){let t={ladder_id:e.ladder_id??"",mine:!0,status:"running"},o=({account_id:a})=>e.seats.some(i=>i.account_id===a),{items:s}=await b("GET /v1/games",t);return{gameId:s.find(a=>a.created_at>e.created_at&&a.seats.every(o))?.id}}var[Dl,Hl]=["(min-width: 900px) and (min-height: 600px)","Escape"],as=()=>matchMedia(Dl).matches,ln=class{#t=null;constructor(t,o){this.usual=t,o.addEventListener("abort",()=>ge(this.close))}open(t){this.#t=t,as()||He(this.close),L()}isOpen(t){return this.#t===t}close=()=>{this.#t=null,ge(this.close),L()};tab(t){let o=this.#e===t,s=o?0:t.unread?.()??0,r=s?$("{panel}, {count} unread","{panel}, {count} unread",s,{panel:t.name}):t.name,a=()=>this.isOpen(t)?this.close():this.open(t);return l`<span class="tab">
      ${V(t.icon,r,a,{pressed:o})}
      ${s?l`<span class="count" aria-hidden="true">${s}</span>`:p}
    </span>`}view(){let t=this.#e;if(!t)return p;let o=s=>s.key===Hl&&this.close();return l`
      <section class="panel" aria-label=${t.name} @keydown=${o}>
        <header>
          <h2>${t.name}</h2>
          ${V("x",n("Close"),this.close)}
        </header>
        ${t.view()}
      </section>
    `}get hidesTheBoard(){return this.#t!==null&&!as()}get#e(){return this.#t??(as()?this.usual():null)}};async function Si(e){let t=null,o=e.game.rematch_id,s=te(async()=>{!o||!e.mySeat||(q.whenAnyComes(r,e.signal),t=await b("GET /v1/games/{game_id}",{game_id:o}),L())}),r=()=>{Yt(s,e.signal).catch(()=>{})};e.listeners.push(u=>{u.type==="rematch_offered"&&(o=u.data.game_id,r())}),await s();let a=u=>()=>u().finally(s),i=u=>nt(`/games/${u.id}`),c=v(n("Rematch"),a(()=>b("POST /v1/games/{game_id}/rematch",e.where).then(i)),{kind:"primary"});function m(u){let d=l`<a class="button primary" href="/games/${u.id}"
      >${n("Go to the rematch")}</a
    >`,h=a(()=>So(u));if(u.status==="cancelled")return[n("The rematch is off. {reason}.",{reason:_o(u)}),c];if(u.status==="finished")return[n("The rematch has been played."),d];if(u.status==="running")return[n("The rematch has started."),d];if(!Ft(u))return[n("The rematch waits for {names}.",{names:U(xo(u))}),d,v(qe(u)?n("Call it off"):n("Decline"),h)];let g=u.seats.find(w=>w.account_id===u.creator_id)?.username??"",y=a(()=>Oo(u).then(i));return[`${n("{name} offers a rematch.",{name:g})} ${To(u)}`,v(n("Accept"),y,{kind:"primary"}),v(n("Decline"),h)]}return{view(){if(!e.mySeat||e.game.status==="running"||o&&!t)return p;if(!e.game.allows_rematch)return p;let[u,...d]=t?m(t):["",c];return l`
        ${u?l`<p class="note" role="status">${u}</p>`:p}
        ${J(u,l`<div class="actions">${d}</div>`)}
      `}}}function Ai(e,t){let o=e.annulled?null:e.result,s=e.you!==null&&o&&wn(e)[e.you]===1,r=e.result?n("The game counts for nothing."):n("The game has no result.");return l`
    <section class="ending ${s?"won":""}" aria-label=${n("Result")}>
      <h2 role="status">${s?M("trophy"):p}${ko(e)}</h2>
      ${e.sealed?l`<p class="faint">${n("Other tables are still playing these deals. The hidden cards and the review open when the round ends.")}</p>`:p}
      ${o?Gl(e,o,t):l`<p>${r} ${nr(e)}</p>`}
    </section>
  `}function Gl(e,{reason:t},o){let{correction:s}=e,r=wn(e),a=o.resultColumns(e,e.state),i=e.seats.toSorted((c,m)=>r[c.seat]-r[m.seat]);return l`
    <p class="faint">${or(e,t)} ${o.resultNote?.(e,e.state)}</p>
    ${s?l`<p>${Vt("result_corrected",s.reason)}</p>`:p}
    <table>
      <thead>
        <tr>
          <th>${n("Place")}</th>
          <th>${n("Player")}</th>
          ${a.map(({heading:c})=>l`<th class="number">${c}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${i.map(c=>l`<tr>
              <td>${mo(r[c.seat])}</td>
              <th scope="row">${st(e,c.seat)} <small>${ee(c)}</small></th>
              ${a.map(({cells:m})=>l`<td class="number">${m[c.seat]}</td>`)}
            </tr>`)}
      </tbody>
    </table>
  `}async function mn(e){let t={title:e.title,key:e.options.map},[o,s]=await Promise.all([F(),Bs(e),Mo(t)]),[r,a]=[o.find(({key:i})=>i===e.title),Qt[e.title]];if(r&&a)return{title:r,client:a,map:po(s,r)};throw new yt({status:400,detail:n("This game has no board here. Try reloading the page.")})}async function is(e){if(B()?.guest??!0)return;let{last_notification_id:t}=await b("GET /v1/me/overview",{}),o=String(Math.max(0,Number(t)-fe)),{items:s}=await b("GET /v1/me/notifications",{after:o,limit:fe});return s.findLast(({type:r,game_id:a})=>r==="player_substituted"&&a===e)}var Ii=({text:e})=>n("The organiser has given your seat to a substitute. Reason: {reason}",{reason:e??""}),Mi=(e,t="")=>l`<a class="button ${t}" href=${Wt(e)}
    >${e.tournament_id?n("Tournament"):n("Ladder")}</a
  >`,Ei=e=>l`
  <div class="note compact">
    <span role="alert">${Ii(e)}</span>${Mi(e,"small")}
  </div>
`,Pi=e=>fo(n("You no longer have this seat"),`${n("Only its players can open this game until the round ends.")} ${Ii(e)}`,Mi(e,"primary"));async function Li({params:{code:e},signal:t}){let[o,s]=await Promise.all([b("GET /v1/join/{code}",{code:e}).catch(Fl),F(),be()]);if(!o)return fo(n("This link is no longer open"),n("Its game has started, its table has closed, or it was not copied whole. If you took a seat, look among your games."),B()?p:l`<a class="button" href=${Tt("/sign-in")}
            >${n("Sign in, if it is for your group")}</a
          >`);let r=s.find(({key:c})=>c===o.title),a=()=>nt(`/games/${o.id}`,{replace:!0});(o.you!==null||Ft(o))&&!t.aborted&&a(),o.status==="open"&&Dt(t);let i=async()=>{await Et(),await b("POST /v1/join/{code}",{code:e}).catch(Ul),await a()};return{title:n("An invitation"),view:()=>Ni(o,r,i)}}function Fl(e){if(e instanceof yt&&e.status===404)return null;throw e}async function Ul(e){throw await jt(),e}function Ci({game:e,mySeat:t},o,s){if(e.status!=="open"||!t)return Ni(e,o,async()=>{await Et(),await Oo(e),await nt(location.pathname)});let r={date:it(e.expires_at??""),names:U(xo(e))},a=Ke(e)||Ft(e)?n("The game starts when every seat is taken. The table is open until {date}.",r):n("Waiting for {names} to accept. The table is open until {date}.",r),i=l`<section class="card talk">
    <h2>${n("Chat")}</h2>
    ${s.view()}
  </section>`;return me(e,o,a,ql(e),i)}function Ni(e,t,o){let s=l`<a class="button" href="/new?title=${t.key}">${n("Start another")}</a>`;if($r(e)){let i=n("This table closed before its game began. {reason}.",{reason:_o(e)});return me(e,t,i,We(s))}if(e.status!=="open"){let i=e.status==="running"?n("Every seat was taken, and the game has started."):n("This table's game is over."),c=l`<a class="button primary" href="/games/${e.id}">${n("See the game")}</a>`;return me(e,t,i,We(c,s))}let r=l`<p class="faint">${To(e)}</p>`;if(Ft(e)){let i=v(n("Decline"),()=>Ri(e)),c=We(v(n("Accept"),o,{kind:"primary"}),i);return me(e,t,n("A seat is kept for you."),[r,c])}if(!Ke(e))return me(e,t,n("Every seat is taken, or kept for someone."),We(s));if(Mt())return me(e,t,n("This table has room for you."),ke());let a=Ot("You will play as a guest. Or <link>sign in</link> first.",{link:i=>l`<a href=${Tt("/sign-in")}>${i}</a>`});return me(e,t,n("This table has room for you."),[r,We(v(n("Take a seat"),o,{kind:"primary"})),B()?p:l`<p class="faint">${a}</p>`])}var Ri=e=>So(e).then(()=>nt("/"));function ql(e){let t=e.join_url&&`${location.origin}/join/${e.join_url.split("/").at(-1)}`,o=qe(e)?{title:n("Call off this table?"),text:n("It closes for everyone, and its link and invitations stop working."),yes:n("Call off")}:{title:n("Leave this table?"),text:t?n("Someone else can then take your seat."):n("If everyone here was invited by name, the table closes for all of them."),yes:n("Leave")},s=()=>navigator.share({url:t??""}).catch(()=>{}),r=qe(e)?n("Call off the table"):n("Leave");return l`
    ${t?l`<h2>${n("Invite with this link")}</h2>
            ${Us(n("Invitation link"),t)}`:p}
    ${We(t&&"share"in navigator?v(n("Share"),s,{kind:"primary"}):p,v(r,()=>kt(o,()=>Ri(e))))}
  `}var We=(...e)=>l`<div class="actions">${e}</div>`;function Kl(e,{status:t}){return t==="declined"?n("Declined"):e.status!=="open"||t==="open"?"":t==="invited"?n("Invited"):n("Ready")}var me=(e,t,o,s,r)=>l`
  <div class="narrow stack">
    <header>
      <h1>${t.name}</h1>
      <p class="faint" role="status">${o}</p>
    </header>
    <section class="card">
      <ul class="plain spread" aria-label=${n("Seats")}>
        ${e.seats.map(a=>l`<li>${st(e,a.seat)}<small>${Kl(e,a)}</small></li>`)}
      </ul>
      ${s}
    </section>
    ${r}
    <section class="card">
      <h2>${n("At this table")}</h2>
      ${ss(e,t)}
      <a href="/rules/${t.key}">${n("Read the rules")}</a>
      <a href="/learn/${t.key}">${n("New to it? Learn by playing")}</a>
    </section>
  </div>
`;var Bi=(e,t)=>[Vl(e),Zl(e),zl(e),Jl(e,t)],Yi=({events:e})=>e.filter(t=>t.type==="organiser_ruled");function Vl(e){if(!e.game.clocks_paused||e.game.status!=="running")return p;let t=Yi(e).findLast(({data:o})=>o.ruling==="clocks_paused")?.data.reason;return l`<div class="note compact">
    <span role="status"
      >${n("The clocks are paused, but you can play on.")}
      ${t?n("Reason: {reason}",{reason:t}):""}</span
    >
  </div>`}function Zl(e){let{game:t,mySeat:o,drafts:s}=e,r=Yi(e).at(-1);if(!r||!o)return p;let{ruling:a,reason:i}=r.data,c=a==="clocks_paused"||a==="result_corrected",m=t.status==="running"?o.last_turn_seq:0;return c||r.seq<=Math.max(m,s.get("ruling-seen")??0)?p:cs(Vt(a,i),()=>s.set("ruling-seen",r.seq),"")}var cs=(e,t,o="warning")=>l`
  <div class="note compact ${o}">
    <span role="alert">${e}</span>${V("x",n("Dismiss"),t)}
  </div>
`;function zl({game:e}){let t=Ns(e.id);return t?cs(t,()=>Rs(e.id)):p}function Jl({game:e,isPlaying:t,drafts:o},{lines:s}){let r=s.filter(({seq:m,events:u})=>u[0].type==="timed_out"&&m>(o.get("time-out-seen")??0)),a=(r.find(m=>m.seat===e.you)??r.at(-1))?.seat??-1;if(!t||e.seats[a]?.status!=="playing")return p;let i=e.time_outs_to_forfeit-e.seats[a].time_outs,c=a===e.you?$("Your time ran out, so a bot played your turn. If it runs out once more, you forfeit.","Your time ran out, so a bot played your turn. If it runs out {count} more times, you forfeit.",i):$("{name} ran out of time, so a bot played for them. Once more, and they forfeit.","{name} ran out of time, so a bot played for them. {count} more times, and they forfeit.",i,{name:N(e,a)});return cs(c,()=>o.set("time-out-seen",r[r.length-1].seq))}async function Wi(e){try{return await Ql(e)}catch(t){let s=t instanceof yt&&t.status===404&&await is(e.params.id);if(!s)throw t;return Pi(s)}}async function Ql({params:e,signal:t}){let[o]=await Promise.all([b("GET /v1/games/{game_id}",{game_id:e.id}),F()]),[{title:s,client:r,map:a},i]=await Promise.all([mn(o),_r.open(o,t)]),c=!i.mySeat&&i.events.some(({type:T})=>T==="seat_moved"),[m,u,d]=await Promise.all([Si(i),Oi(i),c&&is(o.id)]),h=r.play(i,a),[g,y]=[new Tr(i),new Pe(i,r,a)],w={name:n("Chat"),icon:"message-circle",view:()=>g.view(),unread:()=>g.unread},f={name:n("Moves"),icon:"history",view:()=>xi(y)},_={name:n("Game menu"),icon:"ellipsis-vertical",view:()=>Ti(i,s,x.close)},x=new ln(()=>i.hasCompany&&i.game.chat!=="off"?w:f,t);i.listeners.push(({type:T})=>{["game_finished","game_cancelled"].includes(T)&&(x.isOpen(_)&&x.close(),x.hidesTheBoard&&K(n("The game is over.")))});let D=()=>l`
    ${Ai(i.game,r)} ${h.dock()}
    <div class="actions closing">
      ${rs(i.game)?u.view():m.view()}
      <a class="button" href="/games/${i.game.id}/replay"
        >${i.game.result&&!i.game.sealed?n("Review"):n("Replay")}</a
      >
    </div>
  `;function I(){let{game:T}=i,G=[i.hasCompany?x.tab(w):p,x.tab(f),x.tab(_)];return l`
      <div class="table ${T.status==="running"?"":"over"}">
        ${Me(...Xl(T),Gt(s),$o(s,T),[tm(T),G])}
        <div class="banners">
          ${d?Ei(d):p} ${sa(i)}
          ${Bi(i,y)}
        </div>
        ${x.view()} ${Ee(T,T.state,T.waiting_on,r)}
        ${y.view(()=>x.open(f))} ${io(()=>Ie(h.scene(y.news)))}
        <section class="dock" aria-label=${n("Your move")}>
          ${T.status==="running"?h.dock():D()}
        </section>
        ${h.overlay?.()}
      </div>
    `}return{title:s.name,get fullScreen(){return i.game.state!==null},async tellsOf({type:T,game_id:G,tournament_id:k}){return T==="round_started"?i.game.status!=="running"&&i.mySeat!==null&&k===i.game.tournament_id:T!=="invited"?!1:(await i.refresh(),G===i.game.rematch_id)},view:()=>i.game.state?I():Ci(i,s,g)}}var Xl=({tournament_id:e})=>e?[`/tournaments/${e}`,n("Back to the tournament")]:["/",n("My games")];function tm(e){let t=Yn(e);if(!t.length)return p;let o=$("{count} other game waits for you","{count} other games wait for you",t.length);return l`<span class="tab">
    <a
      class="button quiet square"
      href="/games/${t[0].id}"
      aria-label=${o}
      title=${o}
    >
      ${M("layers")}
    </a>
    <span class="count" aria-hidden="true">${t.length}</span>
  </span>`}var em=700,om=(e,t)=>H(Math.round(100*e)-Math.round(100*(e-t)),1,99)/100,un=class{#t=null;constructor(t,o,s,r){this.game=t,this.signal=o,this.show=s,this.inWords=r}get isAskedFor(){return this.#t!==null}turnAt(t){return this.#e.flatMap(({seat:o,costliest:s})=>s.map(r=>({...r,seat:o}))).find(o=>o.version===t)}verdict(t){let o=this.turnAt(t);if(!o)return p;let{seat:s,played:r,better:a,win_chance:i,cost:c,trust:m}=o,u={high:n("Better"),medium:n("Probably better"),low:n("Perhaps better")}[m],d=(h,g,y,w)=>l`
      <p class=${h}>
        <b>${g}</b> <span>${this.inWords(y)}</span>
        <small>${n("{chance} to win",{chance:lo(w)})}</small>
      </p>
    `;return l`<div class="verdict" role="status">
      ${st(this.game,s)}
      ${d("played",R("the move that was made","Played"),r,i-c)}
      ${d("better",u??n("Better"),a,i)}
    </div>`}view(t){let o=this.#t;if(this.game.status!=="finished")return p;if(this.game.sealed)return l`<small
        >${n("Other tables are still playing these deals. The hidden cards and the review open when the round ends.")}</small
      >`;if(!o){let s=async()=>{await this.ask();let[r]=this.#e.flatMap(a=>a.costliest);r&&this.show(r.version)};return v(n("Review with the coach"),s,{icon:"lightbulb"})}return o.status!=="ready"?l`<label class="waiting">
        ${n("The coach is going over the game…")} <progress value=${o.progress}></progress>
        <small
          >${n("On a busy server this can take minutes. You can leave, and ask again later.")}</small
        >
      </label>`:l`<section class="review" aria-label=${n("The costliest turns")}>
      <small>${n("The turns that lost most of the chance to win:")}</small>
      ${this.#e.map(s=>this.#o(s,t))}
    </section>`}async ask(){let t={game_id:this.game.id};for(await Et(),this.#t=await b("POST /v1/games/{game_id}/review",t);this.#t.status==="pending";){L(),await xt(em),this.signal.throwIfAborted();let o=()=>b("GET /v1/games/{game_id}/review",t);this.#t=await Yt(o,this.signal)}if(this.#t.status==="ready")return L();throw this.#t=null,new yt({status:500,detail:n("The coach could not finish. Ask again.")})}get#e(){let t=({seat:o})=>+(o===this.game.you);return(this.#t?.status==="ready"?this.#t.players:[]).toSorted((o,s)=>t(s)-t(o))}#o({seat:t,costliest:o},s){let r=o.map(({version:a,cost:i,win_chance:c})=>v(n("Turn {number}: −{loss}",{number:a,loss:vs(om(c,i))}),()=>this.show(a),{kind:"small",pressed:a===s}));return l`<div class="actions">
      ${st(this.game,t)}
      ${r.length?r:l`<small>${n("The coach found nothing to improve.")}</small>`}
    </div>`}};var nm=900,sm=400;async function ji({params:e,query:t,signal:o}){let s={game_id:e.id},r=await b("GET /v1/games/{game_id}",s),a=H(Math.trunc(Number(t.get("turn")))||1,1,r.version),i=P=>b("GET /v1/games/{game_id}/versions/{version}",{...s,version:P}),[{title:c,client:m,map:u},d,h]=await Promise.all([mn(r),Q("GET /v1/games/{game_id}/events",s,1e3),i(a)]),g=new Map([[a,h]]),y=No(r,d,m,u),[w,f]=[a,h],_=null,x=te(async()=>{let P=w;f=g.get(P)??await Yt(()=>i(P),o),g.set(P,f),L()}),D=te(async()=>{let P=`?turn=${w}${k.isAskedFor?"&review":""}`;o.aborted||history.replaceState(history.state,"",P),await xt(sm)});function I(P){return w=H(P,1,r.version),D(),L(),x().catch(_t=>o.aborted||Promise.reject(_t))}function T(P){_=null,I(P)}async function G(){let P=_={};for(w===r.version&&(w=0);_===P&&w<r.version&&!o.aborted;)await I(w+1),await xt(nm);_===P&&(_=null),L()}let k=new un(r,o,T,P=>m.turnInWords(u,P));t.has("review")&&B()&&!r.sealed&&k.ask().catch(xr);let E=()=>l`
    <div class="actions transport">
      ${V("chevron-left",n("Previous turn"),()=>T(w-1),{repeats:!0})}
      ${_?V("pause",R("replay","Pause"),()=>T(w)):V("play",R("replay","Play"),()=>{G()})}
      ${V("chevron-right",n("Next turn"),()=>T(w+1),{repeats:!0})}
      <input
        type="range"
        aria-label=${n("Turn")}
        min="1"
        max=${r.version}
        .value=${ys(String(w))}
        @input=${({target:P})=>T(+P.value)}
      />
      <small>${n("{number} of {total}",{number:w,total:r.version})}</small>
    </div>
  `;function O(P){let _t=d.filter(Z=>["resigned","forfeited"].includes(Z.type)&&Z.version>P),ot=r.seats.map(Z=>_t.some(Xt=>Xt.seat===Z.seat)?{...Z,status:"playing"}:Z);return{...r,seats:ot}}function C(){let{state:P,secrets:_t,version:ot,waiting_on:Z}=f,Xt=k.turnAt(ot),us=Xt?[]:y.filter(ue=>ue.events[0].version===ot),Ui=us.flatMap(ue=>ue.events.map(pn=>({event:pn,delay:0}))),ds={game:r,state:P,secrets:_t,news:Ui,verdict:Xt},qi=l`<p class="caption" aria-live=${_?"off":"polite"}>
      ${us.map(({text:ue,isUndone:pn})=>pn?n("{turn} It was taken back later.",{turn:ue}):ue).join(" ")}
    </p>`;return l`
      <div class="table replay">
        ${Me(`/games/${r.id}`,n("Back to the game"),Gt(c),$o(c,r),null)}
        ${Ee(O(ot),P,Z,m)}
        ${io(()=>Ie(m.scene(u,ds)))}
        <section class="dock" aria-label=${n("Replay")}>
          ${Xt?k.verdict(ot):qi}
          <div class="more">${k.view(ot)} ${m.details(u,ds)}</div>
          ${E()}
        </section>
      </div>
    `}return{title:n("Replay of {title}",{title:c.name}),fullScreen:!0,view:C}}var Di={"/":Ja,"/new":ui,"/tables":_i,"/join/:code":Li,"/games/:id":Wi,"/games/:id/replay":ji,"/ladders":W("openLadders"),"/ladders/new":W("openNewLadder"),"/ladders/:id":W("openLadder"),"/ladders/:id/organise":W("openOrganising"),"/ladders/:id/members/:username":W("openMember"),"/tournaments":W("openTournaments"),"/tournaments/new":W("openNewTournament"),"/tournaments/:id":W("openTournament"),"/tournaments/:id/settings":W("openTournamentSettings"),"/tournaments/:id/organise":W("openTournamentOrganising"),"/invitation/:code":W("openInvitationLink"),"/groups":W("openGroups"),"/groups/:id":W("openGroup"),"/imports/:id":W("openImport"),"/players/:username":di,"/inbox":mi,"/settings":ns,"/settings/:section":ns,"/admin":W("openAdmin"),"/admin/:section":W("openAdmin"),"/admin/:section/:item":W("openAdmin"),"/rules/:title":hi,"/learn/:title":Za,"/oauth/authorize":W("openAuthorization"),"/device":W("openDeviceApproval"),"/sign-in":hr,"/sign-up":fr,"/about":W("openAbout"),"/about/:document":W("openAbout"),"/setup":W("openSetup"),"/setup/:step":W("openSetup"),"/forgot-password":gr};var rm=zs("icons/icon.svg"),dn={"/ladders":n("Ladders"),"/tournaments":n("Tournaments")},ls=!1;de(()=>ls=!1);function Hi(){let{page:e,key:t,isLoading:o}=Ge(),s=q.gamesAwaitingMe().length,r=kn(),a=e?n("{page} · {site}",{page:e.title,site:r}):r;return document.title=s?`(${s}) ${a}`:a,l`
    ${e&&!e.fullScreen?im(s):p}
    <div class="loading" ?hidden=${!o}></div>
    <main class=${e?.fullScreen?"full-screen":"page"} tabindex="-1">
      ${e&&!e.fullScreen?ur():p}
      ${e&&location.pathname in dn?cm():p}
      ${J(t,e?.view())} ${e&&!e.fullScreen?dr():p}
    </main>
    <div class="notices" role="status">
      ${ks()?l`<p class="toast">${M("wifi-off")} ${n("Reconnecting…")}</p>`:p}
      ${fs()&&!ls&&!e?.tellsOfSigningOut?am():p}
      ${Ls()}
    </div>
  `}async function Gi(e){let t=ut(e),o=t!==location.pathname&&await ii(e);o&&(await Ge().page?.tellsOf?.(e)||K(o,t))}function am(){let e=()=>{ls=!0,L()};return l`<p class="toast">
    <span>${n("You have been signed out.")}</span>
    <a href=${Tt("/sign-in")}>${n("Sign in")}</a>
    <button aria-label=${n("Dismiss the message")} @click=${e}>${M("x")}</button>
  </p>`}function im(e){return l`
    <header class="masthead">
      <a class="brand" href="/"
        ><img src=${rm} alt="" width="32" height="32" /><bdi>${kn()}</bdi></a
      >
      ${pr()}
      <nav aria-label=${n("Main")}>
        ${je("/","house",R("the home page, in a short tab","Play"),e)}
        ${je("/tables","users",n("Tables"))}
        ${je("/ladders","trophy",R("a short tab","Compete"))}
        ${B()?[je("/inbox","bell",n("Inbox"),q.unread),je("/settings","settings",n("Settings"))]:je("/sign-in","user",n("Sign in"))}
      </nav>
    </header>
  `}var cm=()=>l`
  <nav class="tabs" aria-label=${n("Ways to compete")}>
    ${Object.entries(dn).map(([e,t])=>l`<a href=${e} aria-current=${e===location.pathname?"page":p}>${t}</a>`)}
  </nav>
`;function je(e,t,o,s=0){let r=`/${location.pathname.split("/")[1]}`,a=r===e||r in dn&&e in dn;return l`
    <a href=${e} aria-current=${a?"page":p}>
      ${M(t)}<span>${o}</span>
      ${s?l`<span class="count">${s>99?"99+":s}</span>`:p}
    </a>
  `}var Fi=1e3,lm=6e5;Sn();yo();Fs();ws(Hi);var ms=Ks(Di);Ps(Gi);Cs();de(({here:e})=>e?L():jt());de(()=>Hs()?.private&&Gs().catch(()=>{}));de(yo);addEventListener("resize",L);setInterval(()=>document.hidden||$s(),Fi);ms.then(()=>B()&&he().then(yo)).then(L,()=>{});ms.then(mm);ms.then(um).then(Ds).catch(()=>{});function mm(){let e=0;function t(){!(!document.hidden&&!Ge().page?.fullScreen)||Date.now()<e+lm||(e=Date.now(),ho().catch(()=>{}))}t(),setInterval(t,Fi)}async function um(){let e="/service-worker.js",{trustedTypes:t}=window,o=t?.createPolicy("service-worker",{createScriptURL:()=>e});await navigator.serviceWorker.register(o?.createScriptURL("")??e)}
